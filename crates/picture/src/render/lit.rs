//! The lit look. Everything is drawn into samples, and one step then sets them as text.

mod alphabet;
mod art;
mod ascii;
mod effects;
mod figures;
mod font;
mod hand;
mod head_bob;
mod heaps;
mod inscriptions;
mod level_art;
mod light;
mod map_texture;
mod overlay;
mod owner;
mod palette;
mod portrait;
mod samples;
mod simd;
mod sky;
mod sprite;
mod styles;
mod surfaces;
mod telegraphs;
mod texture;
mod typeset;
mod view;
mod water;

use glam::Vec3;

use super::billboard::{Billboard, Billboards};
use super::camera::Camera;
use super::frame::Frame;
use super::frame_params::FrameParams;
use crate::game::scene::{LevelId, Scene};
use crate::world::grid::Cell;
use crate::world::level::Level;
use crate::world::terrain::Ground;
#[cfg(test)]
pub use art::rasterise_every_pose;
pub use figures::Placement;
#[cfg(test)]
pub use font::Coverage;
use hand::Hand;
pub use level_art::LevelArt;
use light::{LampMap, Lighting};
pub use owner::Owner;
use palette::Palette;
pub use portrait::{Portraits, Sitter};
use samples::Samples;
use sky::Stars;
use typeset::Typesetter;
use view::{REACH, View};
use water::Pools;

/// In cells, unless the ceiling is too low for it.
const EYE_HEIGHT: f32 = 0.7;

/// A view is brisk if it moves this many cells in a frame, or turns this many radians.
const BRISK: (f32, f32) = (0.02, 0.008);

/// What is worked out once for each level.
struct LevelCache {
    level: LevelId,
    revision: u32,
    palette: Palette,
    /// The height of the highest thing under the sky, if there is any sky.
    skyline: Option<f32>,
}

impl LevelCache {
    fn of(scene: &Scene, lamps: &mut LampMap) -> Self {
        let palette = Palette::of(&scene.level);
        lamps.survey(scene, &palette.style);
        effects::prepare();
        Self { level: scene.level_id, revision: scene.revision, palette, skyline: skyline_of(&scene.level) }
    }
}

fn skyline_of(level: &Level) -> Option<f32> {
    let all = || level.terrain.values().chain([level.terrain[Cell::NEG_ONE]]);
    let is_open = all().any(|terrain| terrain.ceiling.is_none() || terrain.ground == Ground::Void);
    is_open.then(|| {
        all().map(|terrain| terrain.top().unwrap_or(1e4).max(terrain.floor.cells())).fold(f32::MIN, f32::max)
    })
}

/// How hard a frame holds to the colours of the last. In a brisk view they would trail behind its edges.
fn grip_between(before: &Camera, now: &Camera) -> f32 {
    let is_brisk = before.eye.distance(now.eye) > BRISK.0 || before.facing.distance(now.facing) > BRISK.1;
    if is_brisk { 0.25 } else { 1.0 }
}

#[derive(Default)]
pub struct Lit {
    prepared: Option<LevelCache>,
    lamps: LampMap,
    samples: Samples,
    stars: Stars,
    pools: Pools,
    typesetter: Typesetter,
    /// As they were last drawn.
    camera: Option<Camera>,
    hand: Option<Hand>,
    has_effects: bool,
    /// Whether only scenery moved in the latest frame.
    pub is_at_rest: bool,
}

impl Lit {
    pub fn backdrop(&self) -> Vec3 {
        self.prepared.as_ref().map_or(Vec3::ZERO, |prepared| prepared.palette.style.backdrop)
    }

    pub fn owner_at(&self, column: usize, row: usize) -> Owner {
        self.samples.owners[row][column]
    }

    /// The frames hold what was drawn in them last. Returns whether each of the last two may have changed.
    pub fn draw(
        &mut self,
        [world, effects, hand]: [&mut Frame; 3],
        scene: &Scene,
        billboards: &mut Billboards,
        art: &LevelArt,
        params: FrameParams,
    ) -> [bool; 2] {
        self.prepared.take_if(|prepared| prepared.level != scene.level_id);
        let prepared = self.prepared.get_or_insert_with(|| LevelCache::of(scene, &mut self.lamps));
        if std::mem::replace(&mut prepared.revision, scene.revision) != scene.revision {
            self.lamps.mend(scene, &prepared.palette.style);
            prepared.skyline = skyline_of(&scene.level);
        }
        let LevelCache { palette, skyline, .. } = &*prepared;
        let usual = scene.level.terrain[Cell::NEG_ONE];
        let is_low = usual.ceiling.is_some_and(|ceiling| ceiling.cells() - usual.floor.cells() <= 1.0);
        let mut camera = Camera::following(scene, params, if is_low { 0.5 } else { EYE_HEIGHT });
        camera.horizon += head_bob::of_head(scene, params);
        let lighting = Lighting::new(&palette.style, &self.lamps, scene, camera.eye, params);
        let (view, samples) = (&View::new(scene, params, camera, palette, art, lighting), &mut self.samples);
        samples.ramps.clone_from(art.alphabets());

        surfaces::draw(samples, &mut self.pools, view, skyline.unwrap_or(1e4));
        if skyline.is_some() {
            sky::draw_moon(samples, view);
        }
        ascii::draw_pictures(samples, view);
        heaps::draw(samples, view);
        telegraphs::draw(samples, view);
        let billboards = billboards.gather(scene, &camera, params, REACH);
        figures::draw(samples, view, billboards);
        if skyline.is_some() && palette.style.has_stars {
            self.stars.draw(samples, view);
        }
        self.pools.reflect(samples, view);
        inscriptions::draw(samples, view);
        overlay::redden_rim(samples, view);

        let before = self.camera.replace(camera);
        let grip = before.map_or(1.0, |before| grip_between(&before, &camera));
        let backdrop = palette.style.backdrop;
        self.typesetter.set(samples, world, backdrop, params.runs, params.is_live().then_some(grip));
        overlay::scramble_on_arrival(world, view);

        let had_effects = self.has_effects;
        if had_effects {
            effects.clear();
        }
        self.has_effects = effects::draw([world, effects], samples, view, billboards);

        let held = Hand::of(view);
        let has_changed = std::mem::replace(&mut self.hand, held) != held;
        match held {
            Some(held) if has_changed => {
                let area = held.draw(samples);
                self.typesetter.set_layer(samples, hand, area);
            }
            None if has_changed => hand.clear(),
            _ => {}
        }
        self.is_at_rest = before == Some(camera)
            && !has_changed
            && !self.has_effects
            && !billboards.iter().any(Billboard::is_active);
        [had_effects || self.has_effects, has_changed]
    }
}

#[cfg(test)]
pub(super) mod tests;
