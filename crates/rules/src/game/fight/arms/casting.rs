//! The cast key, and what each spell does. A tap casts, and a long press changes the spell.

use glam::Vec3;
use strum::VariantArray;

use super::hands::count;
use super::{blows, fire, missiles, throws};
use crate::game::bosses::Boss;
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::fight::alarm;
use crate::game::fight::play::Play;
use crate::game::fight::relic::Relic;
use crate::game::missile::Missile;
use crate::game::scene::Scene;
use crate::game::spells::Spell;
use crate::game::time::seconds;
use crate::input::{Action, Command};
use crate::world::level::CHEST_HEIGHT;

const LONG_PRESS: u32 = seconds(0.35);
const COOLDOWN: u32 = seconds(0.4);
const NOISE: u32 = 6;
/// Cells that frost reaches from where it bursts, over dry ground and through water.
const FROST_RADIUS: [f32; 2] = [1.5, 4.5];
/// Water doubles it, and a boss shakes it off in a third of the time.
const FROZEN: u32 = seconds(2.5);
const GUST_REACH: f32 = 4.5;
/// Radians to either side, without the prism and with it.
const GUST_ARC: [f32; 2] = [0.6, 1.6];
const GUST_FORCE: f32 = 3.0;

pub fn tick(play: &mut Play, command: Command) {
    let arms = &mut play.scene.player.arms;
    let (before, has_choice) = (arms.cast_held, arms.spells.len() > 1);
    let held = count(before, command, Action::Cast);
    arms.cast_held = held;
    // With one spell there is no long press to wait for.
    let is_tap = if has_choice { held == 0 && (1..LONG_PRESS).contains(&before) } else { held == 1 };
    if is_tap {
        cast(play);
    } else if has_choice && (command.has(Action::NextSpell) || held % (2 * LONG_PRESS) == LONG_PRESS) {
        choose_next(play.scene);
    }
}

fn choose_next(scene: &mut Scene) {
    let arms = &mut scene.player.arms;
    loop {
        arms.spell = Spell::VARIANTS[(arms.spell as usize + 1) % Spell::VARIANTS.len()];
        if arms.spells.contains(arms.spell) {
            break;
        }
    }
    arms.chosen_at = Some(scene.tick);
    scene.tell(EventKind::SpellChosen { spell: scene.player.arms.spell });
}

fn cast(play: &mut Play) {
    let Play { scene, fight, .. } = play;
    if scene.is_recent(scene.player.cast_at, COOLDOWN) {
        return;
    }
    if fight.embers > 0 {
        fight.embers -= 1;
    } else if fight.has(Relic::Chalice) && scene.player.hp > 1 {
        scene.player.hp -= 1;
    } else {
        return scene.tell(EventKind::Fizzled);
    }
    let (spell, is_split) = (scene.player.arms.spell, fight.has(Relic::Prism));
    scene.player.cast_at = Some(scene.tick);
    scene.tell(EventKind::Conjured { spell });
    match spell {
        Spell::Ember => missiles::shoot(scene, Missile::Ember, is_split),
        Spell::Frost => missiles::shoot(scene, Missile::Frost, is_split),
        Spell::Gust => {
            scene.raise(EffectKind::Gust, scene.player.position());
            gust(play, GUST_REACH, GUST_ARC[usize::from(is_split)]);
        }
    }
    play.make_noise(NOISE);
}

/// Throws the enemies, and turns the bolts, that are within `reach` and `arc`.
pub fn gust(play: &mut Play, reach: f32, arc: f32) {
    missiles::turn_back(play.scene, reach, arc);
    for index in 0..play.scene.creatures.len() {
        if blows::reaches_enemy(play.scene, &play.scene.creatures[index], reach, arc) {
            throws::throw(play, index, play.scene.player.position(), GUST_FORCE);
        }
    }
}

pub fn burst_frost(Play { scene, .. }: &mut Play, centre: Vec3) {
    scene.raise_at(EffectKind::Frost, centre - Vec3::Z * CHEST_HEIGHT);
    for index in 0..scene.creatures.len() {
        let enemy = &scene.creatures[index];
        let chest = enemy.position.extend(enemy.z + CHEST_HEIGHT);
        let radius = FROST_RADIUS[usize::from(fire::is_wet(scene, enemy))];
        if chest.distance(centre) <= radius && scene.level.is_clear(centre, chest) {
            freeze(scene, index);
        }
    }
}

pub fn freeze(scene: &mut Scene, index: usize) {
    alarm::wake(scene, index);
    let ticks = FROZEN << u32::from(fire::is_wet(scene, &scene.creatures[index]));
    let enemy = &mut scene.creatures[index];
    let (ticks, position) = (if Boss::of(enemy.kind).is_some() { ticks / 3 } else { ticks }, enemy.position);
    (enemy.frozen_until, enemy.burning_until) = (scene.tick + ticks, 0);
    throws::daze(enemy, scene.tick, ticks);
    scene.tell_at(EventKind::Froze, position);
}
