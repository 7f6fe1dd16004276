//! The verbs that behaviours are written in.

mod attack;
mod blink;
mod height;
mod motion;
mod senses;
mod tactics;

use glam::Vec2;

use super::context::TickContext;
use super::mechanics::Tactics;
use crate::game::bestiary::{CreatureKind, Species};
use crate::game::creature::{Creature, Pose};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
pub use tactics::stand_off;

#[derive(Clone, Copy, Debug)]
pub struct Behaviour {
    /// Takes one turn.
    pub act: fn(&mut Actor),
    pub on_death: fn(&mut TickContext, &Creature),
}

impl Behaviour {
    /// One whose death is the end of it.
    pub const fn new(act: fn(&mut Actor)) -> Self {
        Self { act, on_death: |_, _| {} }
    }
}

/// One enemy, taking its turn.
pub struct Actor<'turn, 'tick> {
    pub context: &'turn mut TickContext<'tick>,
    pub index: usize,
    pub kind: CreatureKind,
    pub species: Species,
}

impl<'turn, 'tick> Actor<'turn, 'tick> {
    pub fn new(context: &'turn mut TickContext<'tick>, index: usize) -> Self {
        let body = &context.scene.creatures[index];
        Self { kind: body.kind, species: *context.scene.species(body), context, index }
    }

    pub fn body(&mut self) -> &mut Creature {
        &mut self.context.scene.creatures[self.index]
    }

    pub fn tactics(&self) -> &'static Tactics {
        &self.context.scene.combat.tactics
    }

    pub fn now(&self) -> u32 {
        self.context.scene.tick
    }

    pub fn position(&self) -> Vec2 {
        self.context.scene.creatures[self.index].position
    }

    pub fn tell(&mut self, event: EventKind) {
        self.context.scene.tell_at(event, self.position());
    }

    pub fn raise(&mut self, effect: EffectKind) {
        let body = *self.body();
        self.context.scene.raise_on(effect, &body);
    }

    /// The life of every kind that shows its attack: it sleeps or wanders until it notices the
    /// player, then goes round `stalk`, wind-up, `strike` and recovery. `stalk` calls
    /// [`Actor::wind_up`] when the time is right.
    pub fn live(&mut self, stalk: fn(&mut Actor), strike: fn(&mut Actor)) {
        let (now, Creature { pose, mind, .. }) = (self.now(), *self.body());
        let (is_due, species) = (now >= mind.pose_ends, self.species);
        match pose {
            Pose::Asleep | Pose::Active if !mind.hunting => self.idle(),
            Pose::Active if self.has_lost_the_trail() => self.body().mind.hunting = false,
            Pose::Active => {
                self.mutter();
                stalk(self);
            }
            Pose::WindUp if is_due => {
                self.body().adopt(Pose::Strike, now, species.strike);
                self.tell(EventKind::Attacked { creature: self.kind });
                strike(self);
            }
            Pose::Strike if is_due => self.recover(),
            Pose::Strike => strike(self),
            Pose::Open if is_due => self.body().adopt(Pose::Active, now, 0),
            Pose::Asleep | Pose::WindUp | Pose::Open => {}
        }
    }
}
