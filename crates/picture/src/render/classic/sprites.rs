//! Classic sprites: a shape filled with the subject's one glyph. What the original had is a stencil, and all
//! else has the outline of its figure.

use glam::{IVec2, Vec2};

use crate::game::bestiary::CreatureKind;
use crate::game::creature::Pose;
use crate::game::hazard::Spikes;
use crate::game::item::ItemKind;
use crate::game::missile::Missile;
use crate::render::billboard::Billboard;
use crate::render::camera::Camera;
use crate::render::frame::{COLUMNS, Frame, Glyph, ROWS};
use crate::render::ink::Ink;
use crate::render::lit::{LevelArt, Placement};
use crate::render::subject::SpriteKind;
use crate::world::script::Script;

/// Below this many rows a stencil has no shape left.
const FEWEST_ROWS: f32 = 1.5;

/// In cells, as in the original.
pub const EYE_HEIGHT: f32 = 0.5;

/// For each column and row, the depth of what hides sprites there.
type Depths = [[f32; ROWS]];

struct Stencil {
    /// `#` is the glyph and `.` is black.
    shape: &'static [&'static str],
    /// Its width and height, in cells.
    size: f32,
    /// How far its middle is below the eye, in cells.
    drop: f32,
}

#[rustfmt::skip]
fn stencil_of(subject: SpriteKind) -> Option<Stencil> {
    Some(match subject {
        SpriteKind::Creature(CreatureKind::Rat) => Stencil { size: 0.36, drop: 0.32, shape: &[
            "##   ##",
            " ##### ",
            "##.#.##",
            " ##### ",
            "#  #  #",
        ] },
        SpriteKind::Creature(CreatureKind::Cultist | CreatureKind::Brute | CreatureKind::King | CreatureKind::Monster)
        | SpriteKind::Ornament => Stencil { size: 0.85, drop: 0.07, shape: &[
            "    ###    ",
            "   #.#.#   ",
            "   #####   ",
            " ######### ",
            "## ##### ##",
            "#  #####  #",
            "   #####   ",
            "   ## ##   ",
            "  ### ###  ",
        ] },
        SpriteKind::Bolt { missile: Missile::Bolt | Missile::Ember, .. } => Stencil { size: 0.2, drop: 0.05, shape: &["#"] },
        SpriteKind::Trap(Spikes::Up) => Stencil { size: 0.6, drop: 0.2, shape: &["# # # #"] },
        SpriteKind::Trap(Spikes::Trembling) => Stencil { size: 0.6, drop: 0.2, shape: &[" ", " ", "# # # #"] },
        SpriteKind::Plate { .. } => Stencil { size: 0.8, drop: 0.15, shape: &[" ", " ", " ", " ", " ", " ", " ", "#"] },
        SpriteKind::Trap(Spikes::Down) => Stencil { size: 0.6, drop: 0.2, shape: &[" ", " ", " ", " ", " ", "#"] },
        SpriteKind::Creature(CreatureKind::Skull | CreatureKind::Mimic | CreatureKind::Bloat) => Stencil { size: 0.55, drop: 0.05, shape: &[
            "  #####  ",
            " ####### ",
            "#########",
            "#..###..#",
            "#..###..#",
            "####.####",
            " ####### ",
            "  #.#.#  ",
            "  #####  ",
        ] },
        SpriteKind::Item(ItemKind::Health) => Stencil { size: 0.3, drop: 0.2, shape: &[
            " # ",
            "###",
            " # ",
        ] },
        SpriteKind::Item(_) | SpriteKind::Lamp(..) | SpriteKind::Sign => Stencil { size: 0.3, drop: 0.35, shape: &[
            "   #   ",
            "  ###  ",
            " ##### ",
            "#######",
        ] },
        SpriteKind::Exit | SpriteKind::SealedExit => Stencil { size: 0.85, drop: 0.0, shape: &[
            "     #     ",
            "    ###    ",
            "   ##.##   ",
            "  ##...##  ",
            " ##..#..## ",
            "##..###..##",
            " ##..#..## ",
            "  ##...##  ",
            "   ##.##   ",
            "    ###    ",
            "     #     ",
        ] },
        _ => return None,
    })
}

/// `clock` is in seconds.
pub fn draw(
    frame: &mut Frame,
    camera: &Camera,
    billboard: &Billboard,
    clock: f32,
    depths: &Depths,
    (script, art): (&Script, &LevelArt),
) {
    let Billboard { subject, foot, depth, ref appearance, .. } = *billboard;
    if matches!(subject, SpriteKind::Lamp(..)) {
        return;
    }
    let mut glyph = billboard.symbol();
    match appearance.pose {
        _ if appearance.is_flinching || appearance.dying > 0.0 => glyph.ink = Ink::WHITE,
        _ if appearance.is_frozen => glyph.ink = Ink::CYAN,
        _ if appearance.is_friend => {}
        Some(Pose::WindUp) => glyph = Glyph::new('!', Ink::YELLOW),
        Some(Pose::Open) => glyph = Glyph::new('×', Ink::PINK),
        _ => {}
    }
    let mut put = |place: IVec2, glyph| {
        let wall = depths.get(place.x as usize).and_then(|depths| depths.get(place.y as usize));
        if wall.is_some_and(|&wall| depth < wall) {
            frame.put(place.x, place.y, glyph);
        }
    };

    let scale = camera.focal / depth;
    // The king of Abyss has outgrown his stencil.
    let has_own_figure = appearance.role.is_some_and(|role| script.role(role).look.figure.is_some());
    let stencil =
        stencil_of(subject).filter(|_| !(has_own_figure || appearance.growth > 0.0 && subject.is_landmark()));
    let (middle, extent, placement) = if let Some(Stencil { size, drop, .. }) = stencil {
        (foot + Vec2::Y * (drop - EYE_HEIGHT) * scale.y, scale * size * (1.0 + appearance.growth), None)
    } else {
        let placement = Placement::of(billboard, camera, clock, art);
        (placement.corner + placement.size / 2.0, placement.size.abs(), Some(placement))
    };
    let [first, end] = [middle - extent / 2.0, middle + extent / 2.0].map(|corner| corner.round().as_ivec2());
    if extent.y < FEWEST_ROWS {
        let cell = middle.floor().as_ivec2();
        put(cell, glyph);
        if let Some(badge) = subject.badge() {
            put(cell + IVec2::X, Glyph::new(badge, glyph.ink));
        }
        return;
    }
    let sample = |at: i32, first: i32, end: i32, length: usize| {
        (2 * (at - first) + 1) as usize * length / (2 * (end - first)) as usize
    };
    let mesh = if depth < 1.5 { 6 } else { 2 };
    for row in first.y.max(0)..end.y.min(ROWS as i32) {
        for column in first.x.max(0)..end.x.min(COLUMNS as i32) {
            let place = IVec2::new(column, row);
            let is_bright = if let Some(Stencil { shape, .. }) = stencil {
                let line = shape[sample(row, first.y, end.y, shape.len())].as_bytes();
                let mark = line[sample(column, first.x, end.x, line.len())];
                (mark != b' ').then_some(mark == b'#')
            } else {
                placement.as_ref().and_then(|placement| placement.is_bright_at(place))
            };
            // A ghost is a sieve, which is the more open the nearer it is.
            let is_hole = subject == SpriteKind::Ghost && (column + 2 * row) % mesh != row % 2;
            if let Some(is_bright) = is_bright.filter(|_| !is_hole) {
                let typed = placement.as_ref().and_then(|placement| placement.character_at(place));
                put(
                    place,
                    if is_bright {
                        Glyph { character: typed.unwrap_or(glyph.character), ..glyph }
                    } else {
                        Glyph::BLANK
                    },
                );
            }
        }
    }
    billboard.write_labels(script, first.y as f32, &mut put);
}
