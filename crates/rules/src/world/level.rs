//! The one description of a level. Generators, mazes, `.cub` files and drawn text all yield it.

use std::rc::Rc;

use glam::{Vec2, Vec3};
use minicbor::{Decode, Encode};
use strum::EnumString;

use super::device::{Device, DeviceKind, Post, Shift, Signal};
use super::grid::{Cell, cell_at};
use super::layer::Layer;
use super::ray::{self, Steps};
use super::script::{Script, Text};
use super::terrain::{Ground, Terrain};
use super::theme::{Rgb, Theme};
use super::tile::{Door, DoorKind, Tile, Tiles};
use super::zone::Zone;
use crate::codec::plain;

/// Cells above the floor at which bodies see each other, and bolts fly.
pub const CHEST_HEIGHT: f32 = 0.6;

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
#[rustfmt::skip]
pub struct Level {
    #[n(0)] pub tiles: Tiles,
    #[n(1)] pub terrain: Layer<Terrain>,
    #[n(2)] #[cbor(with = "plain")] pub theme: Theme,
    #[n(3)] pub lights: Vec<Light>,
    #[n(4)] pub props: Layer<Option<Prop>>,
    #[n(5)] pub inscriptions: Vec<Inscription>,
    /// What is there when the player arrives, in the order that it takes its turns.
    #[n(6)] pub spawns: Vec<Spawn>,
    #[n(7)] pub posts: Vec<Post>,
    #[n(8)] pub devices: Vec<Device>,
    #[n(9)] pub shifts: Vec<Shift>,
    #[n(10)] #[cbor(with = "plain")] pub start: Cell,
    /// Radians: 0 faces east, π/2 south.
    #[n(11)] pub heading: f32,
    #[n(12)] #[cbor(with = "plain")] pub exit: Option<Cell>,
    /// Counted from 1.
    #[n(13)] pub depth: u32,
    /// Another way down, which leads somewhere else.
    #[n(14)] #[cbor(default, with = "plain")] pub second_exit: Option<Cell>,
    #[n(15)] #[cbor(default)] pub zones: Vec<Zone>,
    /// The colour that its air and its sky lean toward.
    #[n(16)] pub tint: Option<Rgb>,
    /// It follows from a typed level's text, so no save holds it.
    #[cbor(skip)] pub script: Rc<Script>,
}

impl Level {
    /// A flat, bare first level with no exit, whose start faces into the open.
    pub fn new(tiles: Tiles, start: Cell, theme: Theme) -> Self {
        Self {
            terrain: Layer::uniform(tiles.size(), Terrain::default()),
            props: Layer::uniform(tiles.size(), None),
            heading: tiles.most_open_heading(start),
            tiles,
            theme,
            lights: Vec::new(),
            inscriptions: Vec::new(),
            spawns: Vec::new(),
            posts: Vec::new(),
            devices: Vec::new(),
            shifts: Vec::new(),
            start,
            exit: None,
            depth: 1,
            second_exit: None,
            zones: Vec::new(),
            tint: None,
            script: Rc::default(),
        }
    }

    pub fn exits(&self) -> impl Iterator<Item = Cell> + use<> {
        self.exit.into_iter().chain(self.second_exit)
    }

    /// Its spawns, and the enemies, items and traps of its script.
    pub fn all_spawns(&self) -> impl Iterator<Item = Spawn> {
        self.spawns.iter().copied().chain(self.script.spawns())
    }

    /// The height of the floor under `point`, in cells.
    pub fn floor_at(&self, point: Vec2) -> f32 {
        self.terrain[cell_at(point)].floor.cells()
    }

    /// Whether lava or the void is under `point`.
    pub fn is_deadly_at(&self, point: Vec2) -> bool {
        self.terrain[cell_at(point)].ground.is_deadly()
    }

    pub fn add_device(&mut self, kind: DeviceKind, cell: Cell, signal: Signal) {
        self.props[cell] = Some(Prop::Stand);
        self.devices.push(Device { kind, cell, signal, used: false, part: None });
    }

    /// Makes at once every change that `signal` brings.
    pub fn apply(&mut self, signal: Signal) {
        for &Shift { cell, floor, ground, .. } in self.shifts.iter().filter(|shift| shift.signal == signal) {
            self.terrain[cell] = Terrain { ground, floor, ..self.terrain[cell] };
            if self.tiles[cell] == Tile::shut_door(DoorKind::Gate) {
                self.tiles[cell] = Tile::Door(Door { kind: DoorKind::Gate, opening: Door::WIDE_OPEN });
            }
        }
    }

    /// Whether bodies that stand at these points can see each other.
    pub fn in_sight(&self, from: Vec2, to: Vec2) -> bool {
        let chest = |point: Vec2| point.extend(self.floor_at(point) + CHEST_HEIGHT);
        self.is_clear(chest(from), chest(to))
    }

    /// Whether no wall, floor or ceiling lies between two points.
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        let is_in_the_air = |cell: Cell, z: f32| {
            let Terrain { ground, floor, ceiling, .. } = self.terrain[cell];
            (ground == Ground::Void || z >= floor.cells())
                && ceiling.is_none_or(|ceiling| z <= ceiling.cells())
        };
        let (start, end) = (from.truncate(), to.truncate());
        if !ray::in_sight(&self.tiles, start, end) {
            return false;
        }
        let mut steps = Steps::new(start, end - start);
        let mut crossings =
            std::iter::repeat_with(|| steps.advance()).take_while(|face| face.distance <= 1.0);
        crossings.all(|face| {
            let z = from.z + (to.z - from.z) * face.distance;
            is_in_the_air(face.cell, z) && is_in_the_air(face.cell + face.normal, z)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
#[rustfmt::skip]
pub struct Light {
    /// In cells, with z upward.
    #[n(0)] #[cbor(with = "plain")] pub position: Vec3,
    #[n(1)] pub colour: Rgb,
    /// Cells.
    #[n(2)] pub reach: f32,
    /// What it is seen to come from.
    #[n(3)] pub fixture: Option<Fixture>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, strum::IntoStaticStr, strum::VariantArray, Encode, Decode)]
#[cbor(index_only)]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum Fixture {
    #[n(0)] Torch,
    #[n(1)] Brazier,
    #[n(2)] Chandelier,
}

/// What stands in a cell. Its name also names its art.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, strum::IntoStaticStr, strum::VariantArray, Encode, Decode)]
#[cbor(index_only)]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum Prop {
    /// What stands in a `2` cell of a map.
    #[n(0)] Ornament,
    /// A board on a post, for an inscription.
    #[n(1)] Sign,
    /// Stained glass, high in a wall.
    #[n(2)] Window,
    #[n(3)] Bones,
    #[n(4)] Candles,
    #[n(5)] Mushrooms,
    #[n(6)] Ferns,
    #[n(7)] Chains,
    /// It holds a device's cell, and is drawn as part of the device.
    #[strum(serialize = "(stand)")]
    #[n(8)] Stand,
    /// It explodes.
    #[n(9)] Cask,
    #[n(10)] Crates,
    #[n(11)] Statue,
    #[n(12)] Colossus,
    #[n(13)] Tree,
    #[n(14)] Cart,
    #[n(15)] Coffin,
    #[n(16)] Crystal,
    #[n(17)] Obelisk,
    #[n(18)] Throne,
    #[n(19)] Tent,
    #[n(20)] Books,
    #[n(21)] Lectern,
    /// They drift in the air.
    #[n(22)] Pages,
    // Each of the rest is a landmark, several cells high.
    #[n(23)] Tun,
    #[n(24)] Boat,
    #[n(25)] Waterwheel,
    #[n(26)] Fountain,
    #[n(27)] Horseman,
    #[n(28)] Willow,
    #[n(29)] Head,
    #[n(30)] Sundial,
    #[n(31)] Headframe,
    #[n(32)] Crucible,
    #[n(33)] Ribcage,
    #[n(34)] Geode,
    #[n(35)] Bell,
    #[n(36)] Organ,
    #[n(37)] Angel,
    #[n(38)] Cairn,
    #[n(39)] Folio,
    #[n(40)] Globe,
    #[n(41)] Quill,
    #[n(42)] Press,
    #[n(43)] Hand,
    #[n(44)] Eye,
    #[n(45)] Crown,
    #[n(46)] Sandglass,
    #[n(47)] Mask,
    #[n(48)] Cradle,
    #[n(49)] Keyhole,
    #[n(50)] Locket,
    #[n(51)] Swing,
    #[n(52)] Chessman,
    #[n(53)] Moth,
    #[n(54)] Kite,
    #[n(55)] Shoe,
    #[n(56)] Taper,
    #[n(57)] Telescope,
    #[n(58)] Owl,
    #[n(59)] Initial,
    #[n(60)] Scales,
    #[n(61)] Lily,
    #[n(62)] Hearse,
    #[n(63)] Stag,
    #[n(64)] Birdcage,
    #[n(65)] Drill,
    #[n(66)] Toadstool,
    #[n(67)] Anchor,
    #[n(68)] Carp,
}

impl Prop {
    /// Whether it fills its cell, for a walker.
    pub fn is_solid(self) -> bool {
        use Prop::{Bones, Candles, Chains, Ferns, Mushrooms, Ornament, Pages, Sign, Window};
        !matches!(self, Ornament | Sign | Window | Bones | Candles | Mushrooms | Ferns | Chains | Pages)
    }

    /// Whether it is several cells high.
    pub fn is_tall(self) -> bool {
        matches!(self, Self::Statue | Self::Colossus | Self::Tree | Self::Obelisk) || self.is_giant()
    }

    /// Whether it is one of those that are drawn as landmarks.
    pub fn is_giant(self) -> bool {
        self as u8 >= Self::Tun as u8
    }
}

/// A line to read: on each face of a wall, or on the sign in an open cell.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Inscription {
    #[n(0)] #[cbor(with = "plain")] pub cell: Cell,
    #[n(1)] #[cbor(with = "plain")] pub text: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Spawn {
    #[n(0)] #[cbor(with = "plain")] pub name: SpawnName,
    #[n(1)] #[cbor(with = "plain")] pub cell: Cell,
    #[n(2)] pub asleep: bool,
    /// Whether the creature has a twist.
    #[n(4)] pub elite: bool,
    /// What it waits for before it appears.
    #[n(3)] pub signal: Signal,
}

/// The name of a creature, an item or a trap. Only the game knows what it stands for.
pub type SpawnName = &'static str;
