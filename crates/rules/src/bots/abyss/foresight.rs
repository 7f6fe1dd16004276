//! A practised player knows when a drawn bow will loose, and where at, before the shot can be seen.

use crate::bots::senses::{REACTION, View};
use crate::game::bestiary::CreatureKind::{Archer, Cultist};
use crate::game::bosses::Attack;
use crate::game::creature::Pose;
use crate::game::hazard::Bolt;
use crate::game::missile::Missile;
use crate::game::time::seconds;

const LONGEST_FLIGHT: u32 = seconds(1.5);

/// The shots that it expects, each with the tick on which it set out.
#[derive(Default)]
pub struct Foresight(Vec<(Bolt, u32)>);

impl Foresight {
    /// Adds them to the view's bolts, as they would have been when those were seen.
    pub fn imagine(&mut self, view: &mut View) {
        let now = view.now();
        for foe in view.threats.foes.iter().filter(|foe| foe.pose == Pose::WindUp && foe.pose_ends == now) {
            let missile = match (foe.kind, foe.attack) {
                (Archer, _) => Missile::Arrow,
                (Cultist, _) | (_, Some(Attack::Volley | Attack::Ring)) => Missile::Bolt,
                _ => continue,
            };
            let (speed, offset) = (view.combat().flight(missile).speed, view.stance.position - foe.position);
            let lead = view.velocity() * f32::from(missile == Missile::Arrow) * offset.length() / speed;
            let velocity = (offset + lead).normalize_or_zero() * speed;
            self.0.push((Bolt { position: foe.position, velocity, ..Bolt::default() }, now));
        }
        self.0.retain(|&(_, since)| now < since + LONGEST_FLIGHT);
        for &(bolt, since) in &self.0 {
            let position = bolt.position + bolt.velocity * ((now - since) as f32 - REACTION as f32);
            view.threats.bolts.push(Bolt { position, ..bolt });
        }
    }
}
