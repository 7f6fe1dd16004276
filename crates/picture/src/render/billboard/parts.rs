//! The parts of a level's script that are in no other list of the scene.

use glam::Vec2;

use super::Appearance;
use crate::game::legend::Thing;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::render::frame_params::FrameParams;
use crate::render::subject::SpriteKind;
use crate::world::grid::centre_of;
use crate::world::level::Prop;
use crate::world::script::Body;

const SLIDE_TICKS: u32 = seconds(0.25);

/// Each with its place and its look.
pub fn of(scene: &Scene, params: FrameParams) -> impl Iterator<Item = (SpriteKind, Vec2, Appearance)> {
    let shown = scene.level.script.cast().filter(|&(part, _)| scene.script.part(part).is_shown);
    shown.filter_map(move |(part, role)| {
        let (state, presence) = (scene.script.logic.part(part), scene.script.part(part));
        let (mut point, mut appearance) = (centre_of(state.cell), Appearance::of_part(scene, Some(part)));
        let subject = match role.body {
            Body::Prop(prop) if prop != Prop::Cask => SpriteKind::of_prop(Some(prop))?,
            Body::Crate(prop) => {
                let slid = params.progress(scene, presence.touched_at, SLIDE_TICKS);
                point = slid.map_or(point, |share| centre_of(presence.from).lerp(point, share));
                SpriteKind::Crate(prop)
            }
            Body::Bystander(name) => {
                let kind = Thing::named(name)?.creature()?;
                (appearance.is_friend, appearance.hover) =
                    (true, scene.combat.species(kind).map_or(0.0, |row| row.hover));
                SpriteKind::Creature(kind)
            }
            Body::Plate => SpriteKind::Plate { pressed: state.is_done },
            Body::Teleporter => SpriteKind::Teleporter,
            _ => return None,
        };
        Some((subject, point, appearance))
    })
}
