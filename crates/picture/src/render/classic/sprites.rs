//! Classic sprites: a stencil filled with the subject's one glyph.

use glam::Vec2;

use crate::game::bestiary::CreatureKind;
use crate::game::creature::Pose;
use crate::game::hazard::Spikes;
use crate::game::item::ItemKind;
use crate::render::billboard::Billboard;
use crate::render::camera::Camera;
use crate::render::frame::{Frame, Glyph, ROWS};
use crate::render::ink::Ink;
use crate::render::subject::Subject;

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
fn stencil_of(subject: Subject) -> Stencil {
    match subject {
        Subject::Creature(CreatureKind::Rat) => Stencil { size: 0.36, drop: 0.32, shape: &[
            "##   ##",
            " ##### ",
            "##.#.##",
            " ##### ",
            "#  #  #",
        ] },
        Subject::Creature(CreatureKind::Cultist | CreatureKind::Brute | CreatureKind::King | CreatureKind::Monster)
        | Subject::Ornament | Subject::Prop(_) | Subject::Device { .. } => Stencil { size: 0.85, drop: 0.07, shape: &[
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
        Subject::Bolt { .. } => Stencil { size: 0.2, drop: 0.05, shape: &["#"] },
        Subject::Trap(Spikes::Up) => Stencil { size: 0.6, drop: 0.2, shape: &["# # # #"] },
        Subject::Trap(Spikes::Trembling) => Stencil { size: 0.6, drop: 0.2, shape: &[" ", " ", "# # # #"] },
        Subject::Trap(Spikes::Down) => Stencil { size: 0.6, drop: 0.2, shape: &[" ", " ", " ", " ", " ", "#"] },
        Subject::Creature(_) => Stencil { size: 0.55, drop: 0.05, shape: &[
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
        Subject::Item(ItemKind::Health) => Stencil { size: 0.3, drop: 0.2, shape: &[
            " # ",
            "###",
            " # ",
        ] },
        Subject::Item(_) | Subject::Lamp(..) | Subject::Sign => Stencil { size: 0.3, drop: 0.35, shape: &[
            "   #   ",
            "  ###  ",
            " ##### ",
            "#######",
        ] },
        Subject::Exit | Subject::SealedExit => Stencil { size: 0.85, drop: 0.0, shape: &[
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
    }
}

pub fn draw(frame: &mut Frame, camera: &Camera, billboard: &Billboard, depths: &Depths) {
    if matches!(billboard.subject, Subject::Lamp(..)) {
        return;
    }
    let Stencil { shape, size, drop } = stencil_of(billboard.subject);
    let mut glyph = billboard.subject.symbol();
    match billboard.manner.pose {
        _ if billboard.manner.is_flinching => glyph.ink = Ink::WHITE,
        Some(Pose::WindUp) => glyph = Glyph::new('!', Ink::YELLOW),
        Some(Pose::Open) => glyph = Glyph::new('×', Ink::PINK),
        _ => {}
    }
    let scale = camera.focal / billboard.depth;
    let middle = billboard.foot + Vec2::Y * (drop - EYE_HEIGHT) * scale.y;
    let mut put = |column: i32, row: i32, glyph| {
        if depths
            .get(column as usize)
            .and_then(|depths| depths.get(row as usize))
            .is_some_and(|&wall| billboard.depth < wall)
        {
            frame.put(column, row, glyph);
        }
    };

    let extent = scale * size;
    if extent.y < FEWEST_ROWS {
        let cell = middle.floor().as_ivec2();
        put(cell.x, cell.y, glyph);
        if let Some(badge) = billboard.subject.badge() {
            put(cell.x + 1, cell.y, Glyph::new(badge, glyph.ink));
        }
        return;
    }
    let [first, end] = [middle - extent / 2.0, middle + extent / 2.0].map(|corner| corner.round().as_ivec2());
    let sample = |at: i32, first: i32, end: i32, length: usize| {
        (2 * (at - first) + 1) as usize * length / (2 * (end - first)) as usize
    };
    for row in first.y..end.y {
        let line = shape[sample(row, first.y, end.y, shape.len())].as_bytes();
        for column in first.x..end.x {
            match line[sample(column, first.x, end.x, line.len())] {
                b'#' => put(column, row, glyph),
                b'.' => put(column, row, Glyph::BLANK),
                _ => {}
            }
        }
    }
}
