//! The lit look: textured walls, coloured light and drawn figures.

mod art;
mod brush;
mod figures;
mod gallery;
mod grade;
mod ground;
mod hand;
mod library;
mod lighting;
mod lightmap;
mod noise;
mod overlay;
mod particles;
mod photo;
mod picture;
mod setting;
mod skyline;
mod sway;
mod theme;
mod walls;

use super::billboard::Billboards;
use super::camera::Camera;
use super::{Frame, Shot};
use crate::game::scene::{LevelId, Scene};
use crate::world::theme::Theme;
use gallery::Gallery;
use setting::Setting;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub use brush::coverage;

/// What is worked out once for each level.
enum Baked {
    Themed(Box<Setting>),
    Mapped(Box<Gallery>),
}

#[derive(Default)]
pub struct Lit {
    /// With the level that it was baked for.
    baked: Option<(LevelId, Baked)>,
}

impl Lit {
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        scene: &Scene,
        mut camera: Camera,
        billboards: &mut Billboards,
        shot: Shot,
    ) {
        self.baked.take_if(|(level, _)| *level != scene.level_id);
        let (_, baked) = self.baked.get_or_insert_with(|| {
            let baked = match &scene.level.theme {
                Theme::Pictures(pictures) => Baked::Mapped(Box::new(Gallery::of(pictures))),
                Theme::Scenery(_) => Baked::Themed(Box::new(Setting::of(scene))),
            };
            (scene.level_id, baked)
        });
        camera.horizon += sway::of_head(scene, shot);
        match baked {
            Baked::Themed(setting) => setting.draw(frame, scene, camera, billboards, shot),
            Baked::Mapped(gallery) => gallery.draw(frame, scene, &camera, billboards.far_to_near(), shot),
        }
    }
}

#[cfg(test)]
mod tests;
