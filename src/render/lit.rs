//! The lit look: textured walls, coloured light and drawn figures.

mod art;
mod brush;
mod figures;
mod grade;
mod ground;
mod library;
mod lighting;
mod lightmap;
mod noise;
mod picture;
mod theme;
mod view;
mod walls;

use super::billboard::{Billboards, Subject};
use super::camera::Camera;
use super::{Frame, Shot};
use crate::game::scene::Scene;
use crate::world::grid::Cell;
use grade::Grade;
use ground::Ground;
use lighting::Lighting;
use lightmap::Lightmap;
use picture::Strip;
use theme::Theme;
use view::View;

/// In cells. Walls are higher than they are wide, so that a doorway is the shape of a door.
const WALL_HEIGHT: f32 = 1.5;
const EYE_HEIGHT: f32 = 0.65;

/// What is worked out once for each level.
struct Setting {
    level_id: (u32, Cell),
    theme: &'static Theme,
    grade: Grade,
    grounds: [Ground; 2],
    lightmap: Lightmap,
}

impl Setting {
    fn of(scene: &Scene) -> Self {
        let theme = Theme::at(scene.level.depth);
        Self {
            level_id: (scene.level.depth, scene.level.start),
            theme,
            grade: Grade::new(theme.shadow),
            grounds: [theme.floor, theme.ceiling].map(Ground::new),
            lightmap: Lightmap::bake(scene),
        }
    }
}

#[derive(Default)]
pub struct Lit {
    setting: Option<Setting>,
    strip: Strip,
}

impl Lit {
    pub fn draw(&mut self, frame: &mut Frame, scene: &Scene, camera: Camera, billboards: &mut Billboards, shot: Shot) {
        self.setting.take_if(|setting| setting.level_id != (scene.level.depth, scene.level.start));
        let Setting { theme, grade, grounds, lightmap, .. } = &*self.setting.get_or_insert_with(|| Setting::of(scene));
        let lighting = Lighting::new(theme, lightmap, camera.position, if shot.calm { 0.0 } else { shot.clock(scene) });
        let view = View { scene, shot, camera, theme, grade, lighting };

        let skyline = walls::draw(frame, &view, &mut self.strip);
        ground::draw(frame, &view, &skyline, grounds);
        for torch in &lightmap.torches {
            billboards.add(&camera, Subject::Torch(torch.lamp), torch.position, None);
        }
        for billboard in billboards.far_to_near() {
            figures::draw(frame, &view, &mut self.strip, billboard, &skyline.depths);
        }
    }
}
