//! A drawn room that has been read: it is turned, lifted and stamped into a level.

use glam::Vec2;

use crate::world::device::{Device, LAST_OWN_SIGNAL, Post, PostKind, Shift, Signal};
use crate::world::grid::{CARDINALS, Cell, cell_at, centre_of};
use crate::world::level::{Inscription, Level, Light, Spawn};
use crate::world::terrain::{Height, Terrain};

/// Four quarter turns, each plain or mirrored.
pub const TURNINGS: u8 = 8;

#[derive(Clone)]
pub struct Room {
    /// As it is drawn.
    pub piece: Level,
    /// Its bits swap east with west, north with south, and then x with y.
    pub turning: u8,
}

impl Room {
    pub(super) fn new(piece: Level) -> Self {
        Self { piece, turning: 0 }
    }

    pub fn size(&self) -> Cell {
        self.turn(self.piece.tiles.size().as_vec2()).abs().as_ivec2()
    }

    /// The cell and the floor of the entrance that faces `CARDINALS[side]`, if there is one.
    pub fn entrance(&self, side: usize) -> Option<(Cell, Height)> {
        let cell = self.size() / 2 * (CARDINALS[side] + 1);
        let is_here = |post: &&Post| post.kind == PostKind::Entrance && self.cell_of(post.cell) == cell;
        self.piece.posts.iter().find(is_here).map(|post| (cell, self.piece.terrain[post.cell].floor))
    }

    fn turn(&self, way: Vec2) -> Vec2 {
        let sign = |bit: u8| if self.turning & bit == 0 { 1.0 } else { -1.0 };
        let (x, y) = (way.x * sign(1), way.y * sign(2));
        if self.turning & 4 == 0 { Vec2::new(x, y) } else { Vec2::new(y, x) }
    }

    /// Where a point of the drawing lies in the turned room.
    fn point_of(&self, drawn: Vec2) -> Vec2 {
        self.turn(drawn - self.piece.tiles.size().as_vec2() / 2.0) + self.size().as_vec2() / 2.0
    }

    /// Where a cell of the drawing lies in the turned room.
    pub fn cell_of(&self, drawn: Cell) -> Cell {
        cell_at(self.point_of(centre_of(drawn)))
    }

    /// Overwrites its whole rectangle, with `origin` as the corner, and closes the entrances that are
    /// not `used`. Its own signals come after `last_signal`, which it moves on.
    pub fn stamp(
        &self,
        level: &mut Level,
        origin: Cell,
        lift: Height,
        used: [bool; 4],
        last_signal: &mut Signal,
    ) {
        let (piece, first_signal) = (&self.piece, *last_signal);
        let place = |drawn: Cell| origin + self.cell_of(drawn);
        let mut renumber = |signal: Signal| {
            if !(1..=LAST_OWN_SIGNAL).contains(&signal) {
                return signal;
            }
            *last_signal = (first_signal + signal).max(*last_signal);
            first_signal + signal
        };
        for drawn in piece.tiles.cells() {
            let (cell, terrain) = (place(drawn), piece.terrain[drawn]);
            let [ceiling, roof] =
                [terrain.ceiling, terrain.roof].map(|height| height.map(|height| height + lift));
            level.tiles[cell] = piece.tiles[drawn];
            level.terrain[cell] = Terrain { floor: terrain.floor + lift, ceiling, roof, ..terrain };
            level.props[cell] = piece.props[drawn];
        }
        let mut closed = [None; 4];
        for (side, outward) in CARDINALS.into_iter().enumerate() {
            if let Some((entrance, _)) = self.entrance(side).filter(|_| !used[side]) {
                // It becomes more of the ring: wall, or void.
                let (cell, beside) = (origin + entrance, origin + entrance + outward.perp());
                (level.tiles[cell], level.terrain[cell]) = (level.tiles[beside], level.terrain[beside]);
                closed[side] = Some(cell);
            }
        }
        for &light in &piece.lights {
            let point = origin.as_vec2() + self.point_of(light.position.truncate());
            level.lights.push(Light { position: point.extend(light.position.z + lift.cells()), ..light });
        }
        for Inscription { cell, text } in &piece.inscriptions {
            level.inscriptions.push(Inscription { cell: place(*cell), text: text.clone() });
        }
        for &spawn in &piece.spawns {
            level.spawns.push(Spawn { cell: place(spawn.cell), signal: renumber(spawn.signal), ..spawn });
        }
        for &post in piece.posts.iter().filter(|post| post.kind != PostKind::Entrance) {
            level.posts.push(Post { cell: place(post.cell), signal: renumber(post.signal), ..post });
        }
        for &device in &piece.devices {
            level.devices.push(Device {
                cell: place(device.cell),
                signal: renumber(device.signal),
                ..device
            });
        }
        for &Shift { cell, signal, floor, ground } in &piece.shifts {
            let cell = place(cell);
            if !closed.contains(&Some(cell)) {
                level.shifts.push(Shift { cell, signal: renumber(signal), floor: floor + lift, ground });
            }
        }
        level.exit = piece.exit.map(place).or(level.exit);
        level.second_exit = piece.second_exit.map(place).or(level.second_exit);
    }
}
