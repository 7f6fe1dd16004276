//! How a blow breaks an enemy's poise. It then has some time in which no other does, so it always gets to answer.

use crate::game::arms::Motion;
use crate::game::bestiary::WhenStruck;
use crate::game::creature::Pose;
use crate::game::scene::Scene;

/// All are in ticks.
#[derive(Clone, Copy, Debug)]
pub struct Poise {
    /// How long a struck enemy reels, and how long it is then steady.
    pub reel: u32,
    pub steady: u32,
    /// How long one that a heavy blow has thrown is braced against the next.
    pub braced: u32,
}

impl Poise {
    /// Any enemy but a boss reels, unless it is of a kind that endures and has begun its attack.
    pub fn reel(self, scene: &mut Scene, index: usize) {
        let (now, when_struck) = (scene.tick, scene.species(&scene.creatures[index]).when_struck);
        let enemy = &mut scene.creatures[index];
        let is_broken = match enemy.pose {
            Pose::WindUp | Pose::Strike => when_struck == WhenStruck::Staggers,
            Pose::Asleep | Pose::Active => when_struck != WhenStruck::Swells,
            Pose::Open => false,
        };
        if is_broken && now >= enemy.steady_until && !enemy.kind.is_boss() {
            enemy.daze(now, self.reel);
            enemy.steady_until = now + self.reel + self.steady;
            enemy.mind.next_hit = enemy.mind.next_hit.min(now + self.reel);
        }
    }
}

/// Whether a heavy blow throws the enemy at `index` now. If so, it is braced against the next.
pub fn gives_way(scene: &mut Scene, index: usize) -> bool {
    let (Some(poise), enemy) = (scene.combat.poise, &mut scene.creatures[index]) else { return true };
    let gives_way = scene.tick >= enemy.braced_until;
    if gives_way {
        enemy.braced_until = scene.tick + poise.braced;
    }
    gives_way
}

/// Where there is poise, the player has it too: a wound spoils the heavy blow that they were holding.
pub fn shake_player(scene: &mut Scene) {
    let arms = &mut scene.player.arms;
    if scene.combat.poise.is_some() && matches!(arms.motion, Motion::Charging | Motion::Charged) {
        arms.begin(Motion::Rest);
        arms.attack_held = arms.attack_held.min(1);
    }
}
