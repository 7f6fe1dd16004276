//! The flight of bolts that have a height, and what they strike.

use glam::{Vec2, Vec3};

use super::aim::PROP_RADIUS;
use super::guard::{self, Outcome};
use super::{blows, shots};
use crate::game::effect::EffectKind;
use crate::game::event::{Cause, EventKind};
use crate::game::fight::context::TickContext;
use crate::game::fight::relic::Relic;
use crate::game::fight::{casks, enemy_damage, fire, frost};
use crate::game::hazard::Bolt;
use crate::game::missile::{Blow, Missile};
use crate::game::scene::Scene;
use crate::world::grid::{cell_at, centre_of};
use crate::world::level::{CHEST_HEIGHT, Prop};

/// Cells above or below its chest at which a body is still struck.
const BODY_HEIGHT: f32 = 0.7;
/// Cells from a body's centre. The player's bolts are generous and hostile ones are not.
const GENEROSITY: f32 = 0.2;
const PLAYER_RADIUS: f32 = 0.36;
/// Cells from the player. A bolt that has met nothing by then is lost.
const RANGE: f32 = 24.0;
/// Cells that a quick and a heavy one move an enemy.
const FORCE: [f32; 2] = [0.3, 1.8];
const POWDER: (f32, u32) = (1.8, 2);

pub fn fly(context: &mut TickContext) {
    for index in (0..context.scene.bolts.len()).rev() {
        let (bolt, scene) = (context.scene.bolts[index], &mut *context.scene);
        let (here, blow) = (bolt.position.extend(bolt.z), scene.combat.flight(bolt.missile).blow);
        let ahead = here + bolt.velocity.extend(bolt.climb);
        let cell = cell_at(ahead.truncate());
        if is_in_a_prop(scene, ahead) {
            casks::light(scene, cell, 0);
        } else if scene.level.is_clear(here, ahead) && bolt.position.distance(scene.player.position()) < RANGE
        {
            (scene.bolts[index].position, scene.bolts[index].z) = (ahead.truncate(), ahead.z);
            if bolt.friendly {
                fire::pass_over(scene, ahead, blow);
            }
            if !strike_player(context, index) && !strike_enemies(context, index) {
                continue;
            }
        }
        context.scene.bolts.swap_remove(index);
        context.scene.tell_at(EventKind::BoltBurst, bolt.position);
        if bolt.missile == Missile::Frost {
            frost::burst(context.scene, here);
        } else {
            context.scene.raise_at(EffectKind::Impact, here - Vec3::Z * CHEST_HEIGHT);
        }
        if matches!(bolt.missile, Missile::Ember | Missile::Frost) && context.fight.has(Relic::Powder) {
            enemy_damage::blast(context, bolt.position, POWDER.0, POWDER.1);
        }
    }
}

fn is_in_a_prop(scene: &Scene, point: Vec3) -> bool {
    let (position, cell) = (point.truncate(), cell_at(point.truncate()));
    let height = match scene.level.props[cell] {
        Some(Prop::Cask | Prop::Crates | Prop::Crystal) => 1.1,
        Some(prop) if prop.is_tall() => 3.0,
        _ => return false,
    };
    position.distance(centre_of(cell)) <= PROP_RADIUS && point.z <= scene.level.floor_at(position) + height
}

fn touches(bolt: &Bolt, position: Vec2, feet: f32, radius: f32) -> bool {
    position.distance(bolt.position) <= radius && (feet + CHEST_HEIGHT - bolt.z).abs() <= BODY_HEIGHT
}

/// True if that spends the bolt.
fn strike_player(context: &mut TickContext, index: usize) -> bool {
    let (bolt, stance) = (context.scene.bolts[index], context.scene.player.stance);
    let Some(caster) = bolt.caster else { return false };
    if bolt.friendly
        || context.scene.is_dashing()
        || !touches(&bolt, stance.position, stance.z, PLAYER_RADIUS)
    {
        return false;
    }
    let from = bolt.position - bolt.velocity.normalize();
    if guard::receive(
        context,
        Cause::Creature(caster),
        context.scene.combat.flight(bolt.missile).hearts,
        from,
    ) != Outcome::Turned
    {
        return true;
    }
    // The iron bell may have sent it already.
    if !context.scene.bolts[index].friendly {
        shots::send_back(context.scene, index);
    }
    false
}

/// True if that spends the bolt. A hostile one passes through its caster's own kind.
fn strike_enemies(context: &mut TickContext, index: usize) -> bool {
    let bolt = context.scene.bolts[index];
    let (row, from) = (context.scene.combat.flight(bolt.missile), bolt.position - bolt.velocity.normalize());
    for victim in 0..context.scene.creatures.len() {
        let enemy = context.scene.creatures[victim];
        let radius = context.scene.species(&enemy).radius + if bolt.friendly { GENEROSITY } else { 0.0 };
        let pierces = row.blow == Blow::Heavy;
        // One that goes through a body strikes it only on the way in.
        let was_in = pierces && enemy.previous.distance(bolt.previous) <= radius && bolt.has_struck;
        let is_kin = !bolt.friendly && bolt.caster == Some(enemy.kind);
        if enemy.hp == 0
            || enemy.is_friend()
            || was_in
            || is_kin
            || !touches(&bolt, enemy.position, enemy.z, radius)
        {
            continue;
        }
        if bolt.caster.is_none() && matches!(row.blow, Blow::Blade | Blow::Heavy) {
            blows::land(context, victim, row.blow, row.damage, FORCE[usize::from(pierces)], from);
            context.scene.player.swung_at = Some(context.scene.tick);
        } else if !bolt.friendly {
            enemy_damage::wound_by_stray(context, victim, row.blow, row.damage, from);
        } else if enemy_damage::wound_finely(context, victim, row.blow, row.damage, from)
            && bolt.missile == Missile::Ember
        {
            fire::set_alight(context.scene, victim);
        }
        if !pierces {
            return true;
        }
        context.scene.bolts[index].has_struck = true;
    }
    false
}
