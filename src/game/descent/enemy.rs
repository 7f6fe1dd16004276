//! Enemies at work. Each kind's behaviour is a file in `enemy/`, written in the verbs of [`Actor`].

pub mod bloat;
pub mod brute;
pub mod cultist;
pub mod king;
pub mod mimic;
pub mod rat;
pub mod skull;

mod attack;
mod motion;
mod senses;

use glam::Vec2;

use super::Play;
use super::bestiary::{self, Species};
use crate::game::creature::{Creature, CreatureKind, Pose};
use crate::game::event::EventKind;
use crate::game::scene::Scene;

/// Cells. Nothing further off can be seen, so it is left as it is, and costs next to nothing.
pub const ACTIVE_RANGE: f32 = 21.0;

/// One enemy, taking its turn.
pub struct Actor<'turn, 'tick> {
    play: &'turn mut Play<'tick>,
    index: usize,
    species: &'static Species,
}

impl<'turn, 'tick> Actor<'turn, 'tick> {
    pub fn new(play: &'turn mut Play<'tick>, index: usize) -> Self {
        let species = bestiary::species(play.scene.creatures[index].kind);
        Self { play, index, species }
    }

    pub fn body(&mut self) -> &mut Creature {
        &mut self.play.scene.creatures[self.index]
    }

    fn now(&self) -> u32 {
        self.play.scene.tick
    }

    fn position(&self) -> Vec2 {
        self.play.scene.creatures[self.index].position
    }

    fn tell(&mut self, event: EventKind) {
        self.play.scene.tell_at(event, self.position());
    }

    /// The life of every kind that shows its attack: it sleeps or wanders until it notices the
    /// player, then goes round `stalk`, wind-up, `strike` and recovery. `stalk` calls
    /// [`Actor::wind_up`] when the time is right.
    fn live(&mut self, stalk: fn(&mut Actor), strike: fn(&mut Actor)) {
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
                self.tell(EventKind::Attacked { creature: species.kind });
                strike(self);
            }
            Pose::Strike if is_due => self.recover(),
            Pose::Strike => strike(self),
            Pose::Open if is_due => self.body().adopt(Pose::Active, now, 0),
            Pose::Asleep | Pose::WindUp | Pose::Open => {}
        }
    }
}

pub fn act_all(play: &mut Play) {
    let player = play.scene.player.position();
    for index in 0..play.scene.creatures.len() {
        let enemy = &play.scene.creatures[index];
        let is_near = enemy.position.distance_squared(player) <= ACTIVE_RANGE * ACTIVE_RANGE;
        // The king never waits out of sight: the exit depends on finding him.
        if enemy.hp > 0 && (is_near || enemy.kind == CreatureKind::King) {
            let actor = &mut Actor::new(play, index);
            actor.reel();
            (actor.species.act)(actor);
        }
    }
}

/// After the player's death, nobody knows where they are.
pub fn call_off_hunt(scene: &mut Scene) {
    for enemy in scene.creatures.iter_mut().filter(|enemy| enemy.mind.hunting) {
        enemy.mind.hunting = false;
        enemy.adopt(Pose::Active, scene.tick, 0);
    }
}
