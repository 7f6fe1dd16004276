//! Sprites: a drawn figure when near, a few characters further off, and at last one symbol.

use glam::{IVec2, Vec2, Vec3};

use super::art::{Art, Inks};
use super::grade::Patch;
use super::library::Asset;
use super::lightmap::DANGER_LAMP;
use super::noise::noise;
use super::picture::Strip;
use super::setting::View;
use super::skyline::Skyline;
use crate::game::bestiary::CreatureKind;
use crate::game::creature::Pose;
use crate::game::hazard::Spikes;
use crate::game::item::ItemKind;
use crate::render::billboard::Billboard;
use crate::render::frame::{Frame, Glyph, ROWS};
use crate::render::ink::{Ink, Tone, rgb};
use crate::render::symbol::Subject;

/// A figure fewer rows high than this, or deeper than this, is drawn in its `small` characters.
const SMALL: (f32, f32) = (3.0, 14.0);
/// The same, for its symbol.
const SYMBOL: (f32, f32) = (1.9, 17.0);
/// The share of a cell that a figure must cover to take it.
pub const SOLID_ENOUGH: f32 = 0.3;
/// Added to the light on a figure, so that it stands out from the wall behind.
const KEY_LIGHT: f32 = 0.4;
/// A figure is known by its colours, so lamps change them only a little.
const TINT_STRENGTH: f32 = 0.25;
const FRAMES_A_SECOND: f32 = 6.0;
/// A sleeping mimic lifts its lid for one beat in this many.
const BEATS_PER_PEEP: usize = 14;
const EMBER_COLOUR: Vec3 = rgb(0x40d8ff);

fn asset(subject: Subject) -> Asset {
    match subject {
        Subject::Creature(CreatureKind::Skull) => Asset::Skull,
        Subject::Creature(CreatureKind::Rat) => Asset::Rat,
        Subject::Creature(CreatureKind::Cultist) => Asset::Cultist,
        Subject::Creature(CreatureKind::Brute) => Asset::Brute,
        Subject::Creature(CreatureKind::Mimic) => Asset::Mimic,
        Subject::Creature(CreatureKind::Bloat) => Asset::Bloat,
        Subject::Creature(CreatureKind::King) => Asset::King,
        Subject::Creature(CreatureKind::Monster) => Asset::Monster,
        Subject::Item(ItemKind::Health) => Asset::Health,
        Subject::Item(ItemKind::Treasure | ItemKind::Gold) => Asset::Treasure,
        Subject::Item(ItemKind::Hoard) => Asset::Hoard,
        Subject::Item(ItemKind::Ember) => Asset::Ember,
        Subject::Item(ItemKind::Key) => Asset::Key,
        Subject::Exit | Subject::SealedExit => Asset::Exit,
        Subject::Bolt { .. } => Asset::Bolt,
        Subject::Trap(_) => Asset::Trap,
        Subject::Torch(_) | Subject::Ornament => Asset::Torch,
    }
}

fn frame_name(billboard: &Billboard) -> &'static str {
    match (billboard.subject, billboard.manner.pose) {
        (Subject::SealedExit, _) => "sealed",
        (Subject::Trap(Spikes::Down), _) => "down",
        (Subject::Trap(Spikes::Trembling), _) => "trembling",
        (Subject::Trap(Spikes::Up), _) => "up",
        (_, Some(Pose::Asleep)) => "asleep",
        (_, Some(Pose::WindUp)) => "wind-up",
        (_, Some(Pose::Strike)) => "strike",
        (_, Some(Pose::Open)) => "open",
        _ if billboard.manner.moving => "walk",
        _ => "idle",
    }
}

/// The tone and the light of each paint, for a figure at `position`.
pub fn inks(view: &View, art: &Art, position: Vec2) -> Inks {
    let (light, tint) = view.lighting.at(position).on_surface(1.0, 0.5);
    std::array::from_fn(|index| match art.paints.get(index) {
        Some(paint) if !paint.glows => {
            (view.lighting.tone(paint.colour, tint, TINT_STRENGTH), light + KEY_LIGHT)
        }
        paint => (Tone::of(paint.map_or(Vec3::ONE, |paint| paint.colour)), 1.0),
    })
}

pub fn draw(frame: &mut Frame, view: &View, billboard: &Billboard, skyline: &Skyline) {
    let Billboard { subject, position, column, depth, manner } = *billboard;
    let art = if manner.disguised { Asset::Mimic } else { asset(subject) }.art();
    let mut inks = inks(view, art, position);
    match subject {
        _ if manner.flinching || manner.crumbled > 0.0 => {
            inks.fill((Tone::of(Vec3::ONE), 1.0 - manner.crumbled));
        }
        Subject::Torch(lamp) => inks[0].0 = Tone::of(view.lighting.lamp_colour(lamp).lerp(Vec3::ONE, 0.3)),
        Subject::SealedExit => inks[0].0 = Tone::of(view.lighting.lamp_colour(DANGER_LAMP)),
        Subject::Bolt { friendly: true } => inks[0].0 = Tone::of(EMBER_COLOUR),
        _ => {}
    }

    let [top, bottom] = [art.lift + art.height, art.lift].map(|height| view.camera.row_at(height, depth));
    let mut put = |place: IVec2, mark| {
        if skyline.shows(place.x, depth) && noise(place, 0) >= manner.crumbled {
            frame.put(place.x, place.y, mark);
        }
    };
    let middle = Vec2::new(column, f32::midpoint(top, bottom));
    let shining = |colour: Ink| if manner.flinching { Ink::WHITE } else { colour };
    let is_past = |(rows, cells)| bottom - top < rows || depth > cells;
    if is_past(SYMBOL) && !matches!(subject, Subject::Torch(_)) {
        let (Glyph { glyph, ink }, place) = (subject.symbol(), middle.floor().as_ivec2());
        for (glyph, x) in [glyph].into_iter().chain(subject.badge()).zip(0..) {
            put(place + IVec2::X * x, Glyph::new(glyph, shining(ink)));
        }
    } else if is_past(SMALL) && !art.small.is_empty() {
        let art = asset(subject).art();
        let size = Vec2::new(art.small[0].chars().count() as f32, art.small.len() as f32);
        let (corner, ink) =
            ((middle - size / 2.0).round().as_ivec2(), view.grade.ink(inks[0].0, inks[0].1).0);
        for (line, y) in art.small.iter().zip(0..) {
            for (glyph, x) in line.chars().zip(0..).filter(|&(glyph, _)| glyph != ' ') {
                put(corner + IVec2::new(x, y), Glyph::new(glyph, ink));
            }
        }
    } else {
        let picture = art.frame(frame_name(billboard), beat(view, billboard));
        let texels = picture.size().y / art.height / view.camera.scale(depth);
        let (left, mut strip) = (column - picture.size().x / texels.x / 2.0, Strip::default());
        let rows = (top as i32).max(0)..(bottom.ceil() as i32).min(ROWS as i32);
        for x in
            (left.floor() as i32..(2.0 * column - left).ceil() as i32).filter(|&x| skyline.shows(x, depth))
        {
            picture.cut((x as f32 - left) * texels.x, (x as f32 + 1.0 - left) * texels.x, &mut strip);
            let mut cells = strip.cells((rows.start as f32 - top) * texels.y, texels.y);
            for y in rows.clone() {
                let sample = cells.descend();
                if sample.mean.y >= SOLID_ENOUGH {
                    let index = art.main_paint(sample.mean);
                    let ((tone, light), brush) = (inks[index], &art.paints[index].brush);
                    put(
                        IVec2::new(x, y),
                        view.grade.mark(Patch { slices: sample.slices, light, tone, brush }),
                    );
                }
            }
        }
    }

    let sign = match manner.pose {
        Some(Pose::WindUp) => Some(("!!!", Ink::YELLOW)),
        Some(Pose::Asleep) if !manner.disguised => Some(("zZ", Ink::CYAN)),
        _ => None,
    };
    if let Some((text, ink)) = sign {
        for (glyph, x) in text.chars().zip(-1..) {
            put(IVec2::new(column as i32 + x, (top as i32 - 1).max(1)), Glyph::new(glyph, ink));
        }
    }
}

/// Which of the frames with one name to show. Neighbours are out of step.
fn beat(view: &View, billboard: &Billboard) -> usize {
    let offset = match billboard.subject {
        Subject::Creature(_) => 0.0,
        _ => noise(billboard.position.as_ivec2(), 1) * BEATS_PER_PEEP as f32,
    };
    let beat = (view.shot.clock(view.scene) * FRAMES_A_SECOND + offset) as usize;
    if billboard.manner.disguised { usize::from(beat.is_multiple_of(BEATS_PER_PEEP)) } else { beat }
}
