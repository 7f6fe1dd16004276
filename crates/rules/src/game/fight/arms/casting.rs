//! The cast key, and what each spell does. A tap casts, and a long press changes the spell.

use strum::VariantArray;

use super::hands::count;
use super::{gust, shots};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::fight::context::TickContext;
use crate::game::fight::relic::Relic;
use crate::game::missile::Missile;
use crate::game::scene::Scene;
use crate::game::spells::Spell;
use crate::game::time::seconds;
use crate::input::{Action, Command};

const LONG_PRESS: u32 = seconds(0.35);
const COOLDOWN: u32 = seconds(0.4);
const NOISE: u32 = 6;
const GUST_REACH: f32 = 4.5;
/// Radians to either side, without the prism and with it.
const GUST_ARC: [f32; 2] = [0.6, 1.6];

pub fn tick(context: &mut TickContext, command: Command) {
    let arms = &mut context.scene.player.arms;
    let (before, has_choice) = (arms.cast_held, arms.spells.len() > 1);
    let held = count(before, command, Action::Cast);
    arms.cast_held = held;
    // With one spell there is no long press to wait for.
    let is_tap = if has_choice { held == 0 && (1..LONG_PRESS).contains(&before) } else { held == 1 };
    if is_tap {
        cast(context);
    } else if has_choice && (command.has(Action::NextSpell) || held % (2 * LONG_PRESS) == LONG_PRESS) {
        choose_next(context.scene);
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

fn cast(context: &mut TickContext) {
    let TickContext { scene, fight, .. } = context;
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
        Spell::Ember => shots::shoot(scene, Missile::Ember, is_split),
        Spell::Frost => shots::shoot(scene, Missile::Frost, is_split),
        Spell::Gust => {
            scene.raise(EffectKind::Gust, scene.player.position());
            gust::blow(context, GUST_REACH, GUST_ARC[usize::from(is_split)]);
        }
    }
    context.make_noise(NOISE);
}
