//! The minimap: top left, two characters a cell, scrolling with the player.

mod ground;
mod radar;

use std::f32::consts::FRAC_PI_4;

use super::billboard::{Appearance, parts};
use super::frame::{Frame, Glyph};
use super::frame_params::FrameParams;
use super::ink::{Ink, channels};
use super::subject::SpriteKind;
use crate::game::player::Stance;
use crate::game::scene::Scene;
use crate::game::sight::Chart;
use crate::world::device::DeviceKind;
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::rect::Rect;
use crate::world::script::Body;

/// The most cells shown at once.
const WINDOW: Cell = Cell::new(23, 15);
/// From east, clockwise.
const HEADINGS: [char; 8] = ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'];

pub fn draw(frame: &mut Frame, scene: &Scene, ghost: Option<Stance>) {
    if let Chart::Near(reach) = scene.chart {
        return radar::draw(frame, scene, reach, ghost);
    }
    let tiles = &scene.level.tiles;
    let player = cell_at(scene.player.position());
    let size = WINDOW.min(tiles.size());
    let window = Rect { origin: (player - size / 2).clamp(Cell::ZERO, tiles.size() - size), size };
    draw_border(frame, size * Cell::new(2, 1));

    let mut put = |cell: Cell, glyphs: [char; 2], ink| {
        if window.contains(cell) {
            let place = cell - window.origin;
            frame.put(1 + 2 * place.x, 1 + place.y, Glyph::new(glyphs[0], ink));
            frame.put(2 + 2 * place.x, 1 + place.y, Glyph::new(glyphs[1], ink));
        }
    };
    for cell in window.cells() {
        let (glyphs, ink) = ground::glyphs_of(scene, cell);
        put(cell, glyphs, ink);
    }
    // What is beyond the window sits on its rim, and so shows the way.
    let on_rim = |cell: Cell| cell.clamp(window.origin, window.origin + size - 1);
    if let Some(ghost) = ghost {
        put(on_rim(cell_at(ghost.position)), ['@', heading(ghost)], Ink::WHITE);
    }
    let mut mark = |cell: Cell, subject: SpriteKind, appearance: &Appearance| {
        let Glyph { character: glyph, ink } = subject.symbol_as(appearance);
        let role = appearance.role.map(|role| scene.level.script.role(role));
        let colour =
            role.and_then(|role| role.look.colour).filter(|_| !matches!(subject, SpriteKind::Creature(_)));
        let is_on_plate = || {
            scene.level.script.cast().any(|(part, role)| {
                role.body == Body::Plate
                    && scene.script.part(part).is_shown
                    && scene.level.script.part(part).cell == cell
            })
        };
        let ink = colour.map_or(ink, |colour| Ink::of_hue(channels(colour)));
        match subject {
            SpriteKind::Crate(_) => put(cell, ['▐', '▌'], if is_on_plate() { Ink::GREEN } else { ink }),
            SpriteKind::Plate { .. } => put(cell, ['<', '>'], ink),
            _ => put(cell, [glyph, subject.badge().unwrap_or(' ')], ink),
        }
    };
    // Crates last, since they stand on the rest.
    for are_crates in [false, true] {
        for (subject, point, appearance) in parts::of(scene, FrameParams::STILL) {
            let is_marked = !matches!(subject, SpriteKind::Prop(_) | SpriteKind::Sign | SpriteKind::Ornament);
            let cell = cell_at(point);
            if is_marked && matches!(subject, SpriteKind::Crate(_)) == are_crates && scene.is_charted(cell) {
                mark(cell, subject, &appearance);
            }
        }
    }
    shown(scene).for_each(|(cell, subject, appearance)| mark(cell, subject, &appearance));
    for friend in
        scene.creatures.iter().filter(|creature| creature.is_friend() && scene.is_tracked(creature.position))
    {
        mark(
            cell_at(friend.position),
            SpriteKind::Creature(friend.kind),
            &Appearance { is_friend: true, ..Appearance::of_role(scene, scene.species(friend).role) },
        );
    }
    // With no arrow, the map too keeps the way to itself.
    let is_told = |cell| {
        scene.level.script.has_arrow != Some(false) || (scene.is_charted(cell) && window.contains(cell))
    };
    for exit in scene.level.exits().filter(|&exit| is_told(exit)) {
        mark(on_rim(exit), SpriteKind::of_exit(scene), &Appearance::default());
    }
    for &goal in
        scene.goals.iter().filter(|&&goal| is_told(goal) && scene.level.exits().all(|exit| exit != goal))
    {
        put(on_rim(goal), ['►', '◄'], Ink::YELLOW);
    }
    put(player, ['@', heading(scene.player.stance)], Ink::CYAN);
}

fn heading(stance: Stance) -> char {
    HEADINGS[(stance.angle / FRAC_PI_4).round() as usize % HEADINGS.len()]
}

/// Devices that are yet to be used, traps, items and creatures, the most pressing last.
fn shown(scene: &Scene) -> impl Iterator<Item = (Cell, SpriteKind, Appearance)> {
    let traps = scene.traps.iter().map(|trap| (centre_of(trap.cell), SpriteKind::Trap(trap.spikes), None));
    let items = scene.items.iter().map(|item| (item.position, SpriteKind::Item(item.kind), item.part));
    let creatures = scene
        .creatures
        .iter()
        .filter(|creature| !creature.is_friend())
        .filter(|creature| scene.is_disguised(creature) || scene.is_tracked(creature.position));
    let devices = scene.devices().filter(|device| !device.used || device.kind == DeviceKind::Switch);
    let all = devices
        .map(|device| {
            (centre_of(device.cell), SpriteKind::Device { kind: device.kind, used: device.used }, device.part)
        })
        .chain(traps)
        .chain(items)
        .chain(creatures.map(|creature| {
            (
                creature.position,
                SpriteKind::of_creature(scene, creature),
                creature.part.filter(|_| !scene.is_disguised(creature)),
            )
        }));
    all.map(|(point, subject, part)| (cell_at(point), subject, Appearance::of_part(scene, part)))
        .filter(|&(cell, ..)| scene.is_charted(cell))
}

/// `inside` is in characters.
fn draw_border(frame: &mut Frame, inside: Cell) {
    let (right, bottom) = (inside.x + 1, inside.y + 1);
    let mut put = |column, row, glyph| frame.put(column, row, Glyph::new(glyph, Ink::SLATE));
    for (row, [left_corner, right_corner]) in [(0, ['┌', '┐']), (bottom, ['└', '┘'])] {
        put(0, row, left_corner);
        (1..right).for_each(|column| put(column, row, '─'));
        put(right, row, right_corner);
    }
    for row in 1..bottom {
        put(0, row, '│');
        put(right, row, '│');
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::game::sketch::game;
    use crate::input::Action;
    use crate::render::{Look, Renderer};

    fn with_map(mut game: Game) -> Frame {
        game.hold(&[Action::Map], 1);
        Renderer::new(Look::Classic).draw(&game).clone()
    }

    #[test]
    fn it_shows_a_cyan_player_with_their_heading_and_a_green_exit() {
        let frame = with_map(game(
            "######
             #@.h.#
             #$#.>#
             ######",
        ));
        let picture = "
            |┌────────────┐|
            |│▓▓▓▓▓▓▓▓▓▓▓▓│|
            |│▓▓@→· ♦+· ▓▓│|
            |│▓▓♦$▓▓· ◊ ▓▓│|
            |│▓▓▓▓▓▓▓▓▓▓▓▓│|
            |└────────────┘|";
        frame.assert_shows(0, 0, picture);
        assert_eq!((frame.rows[2][3].ink, frame.rows[3][9].ink), (Ink::CYAN, Ink::GREEN));
    }

    #[test]
    fn it_scrolls_to_keep_the_player_in_the_middle_and_the_exit_on_the_rim() {
        let frame = with_map(game(&format!("{0}@{0}>", ".".repeat(40))));
        frame.assert_shows(0, 1, "|│· · · · · · · · · · · @→· · · · · · · · · · ◊ │|");
    }

    #[test]
    fn it_shows_heights_hazards_devices_and_a_far_goal() {
        let legend =
            "1: floor .9\n_: floor -1\n~: water\nl: lava\nv: void\nL: lever\neverywhere: ceiling 3\n";
        let mut game = game(&format!("{legend}@.~.111._.l.v.|.L{}", ".".repeat(30)));
        (game.scene_mut().chart, game.scene_mut().goals) = (Chart::Whole, vec![Cell::new(40, 0)]);
        with_map(game).assert_shows(0, 1, "|│@→· ~~· ▏ : :▕·▕. ▏▕≈≈▏▕░░▏ ##· / · · · · · ►◄│|");
    }

    #[test]
    fn it_shows_only_what_has_been_seen_but_always_the_exit() {
        with_map(game("@..?.s$>")).assert_shows(0, 1, "|│@→· · ▓▓      ◊ │|");
        with_map(game("@.m.=.s$>")).assert_shows(0, 1, "|│@→· ≡ · []      ◊ │|");
    }
}
