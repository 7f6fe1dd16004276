//! A level in one of the game's own themes: what is baked for it, and the order it is drawn in.

use super::grade::Grade;
use super::ground::{self, Ground};
use super::lighting::{Lighting, Tint};
use super::lightmap::Lightmap;
use super::theme::Theme;
use super::{figures, hand, overlay, particles, walls};
use crate::game::effect::{EFFECT_TICKS, EffectKind};
use crate::game::scene::Scene;
use crate::render::billboard::{Billboards, Manner};
use crate::render::camera::Camera;
use crate::render::symbol::Subject;
use crate::render::{Frame, Shot};

/// In cells. Walls are higher than they are wide, so that a doorway is the shape of a door.
pub const WALL_HEIGHT: f32 = 1.5;
const EYE_HEIGHT: f32 = 0.65;
/// How far the dimmest colours lean toward the theme's shadow.
const SHADOW_PULL: f32 = 0.8;
/// For the floor and the ceiling: the shares that it catches of the general light and of lamps.
const GROUND_SHARES: [(f32, f32); 2] = [(0.95, 0.9), (0.55, 0.5)];

pub struct Setting {
    theme: &'static Theme,
    grade: Grade,
    grounds: [Ground; 2],
    lightmap: Lightmap,
}

/// What every part of the picture needs to know about the frame being drawn.
pub struct View<'a> {
    pub scene: &'a Scene,
    pub shot: Shot,
    pub camera: Camera,
    pub theme: &'a Theme,
    pub grade: &'a Grade,
    pub lighting: Lighting<'a>,
}

impl Setting {
    pub fn of(scene: &Scene) -> Self {
        let theme = Theme::of(scene.level.theme.scenery());
        Self {
            theme,
            grade: Grade::new(theme.shadow, SHADOW_PULL),
            grounds: [Ground::new(theme.floor.0, 0.0), Ground::new(theme.ceiling.0, WALL_HEIGHT)],
            lightmap: Lightmap::bake(scene, theme.torch_spacing),
        }
    }

    pub fn draw(
        &self,
        frame: &mut Frame,
        scene: &Scene,
        mut camera: Camera,
        billboards: &mut Billboards,
        shot: Shot,
    ) {
        let Self { theme, grade, grounds, lightmap } = self;
        camera.height = EYE_HEIGHT;
        let lighting = Lighting::new(theme, lightmap, scene, camera.position, shot);
        let view = &View { scene, shot, camera, theme, grade, lighting };

        let skyline = walls::draw(frame, view);
        for ((ground, colour), (general, lamps)) in
            grounds.iter().zip([theme.floor.1, theme.ceiling.1]).zip(GROUND_SHARES)
        {
            let tones = view.lighting.tones(colour);
            ground::draw(frame, &camera, &skyline, ground, grade, |point| {
                let (light, tint) = view.lighting.at(point).on_surface(general, lamps);
                (light, tones.under(tint), tint != Tint::default() && ground.is_floor())
            });
        }

        for torch in &lightmap.torches {
            billboards.add(&camera, Subject::Torch(torch.lamp), torch.position, Manner::default());
        }
        for effect in &scene.effects {
            if let (EffectKind::Death(kind), Some(crumbled)) =
                (effect.kind, shot.progress(scene, Some(effect.raised_at), EFFECT_TICKS))
            {
                billboards.add(
                    &camera,
                    Subject::Creature(kind),
                    effect.position,
                    Manner { crumbled, ..Manner::default() },
                );
            }
        }
        for billboard in billboards.far_to_near() {
            figures::draw(frame, view, billboard, &skyline);
        }
        particles::draw(frame, view, &skyline);
        hand::draw(frame, view);
        overlay::draw(frame, scene, shot);
    }
}
