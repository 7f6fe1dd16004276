//! How creatures come to be on the player's side, and come along to the next level. `skirmish.rs` has how they fight.

use super::relic::Relic;
use super::state::FightState;
use crate::game::bestiary::{CreatureKind, SpeciesId};
use crate::game::creature::{Creature, Pose, Side};
use crate::game::effect::EffectKind;
use crate::game::scene::Scene;
use crate::game::time::seconds;

/// How long one that a relic has bound serves.
pub const SERVICE: u32 = seconds(10.0);
/// Cells within which the spade raises the dead.
const DIGGING_RANGE: f32 = 5.0;

/// Relics bind only one at a time.
pub fn has_servant(scene: &Scene) -> bool {
    scene.creatures.iter().any(|it| it.is_friend() && it.leaves_at.is_some())
}

/// The nearest heap of letters becomes a servant.
pub fn raise_the_dead(scene: &mut Scene) {
    let player = scene.player.position();
    let heaps = (0..scene.remains.len()).filter(|&index| scene.can_return(index, player, DIGGING_RANGE));
    let distance = |&index: &usize| scene.remains[index].position.distance(player);
    if let Some(heap) =
        heaps.min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|_| !has_servant(scene))
    {
        let (species, position) = scene.take_heap(heap);
        scene.creatures.push(scene.new_creature(species, position, None));
        win_over(scene, scene.creatures.len() - 1, Some(SERVICE));
    }
}

/// Heals the enemy at `index` and makes it a friend, for good or for so many `ticks`.
pub fn win_over(scene: &mut Scene, index: usize, ticks: Option<u32>) {
    let (hp, creature) = (scene.full_hp(&scene.creatures[index]), &mut scene.creatures[index]);
    (creature.side, creature.hp, creature.mind.hunting, creature.burning_until) =
        (Side::Friend, hp, false, 0);
    creature.leaves_at = ticks.map(|ticks| scene.tick + ticks);
    let position = creature.position;
    scene.raise(EffectKind::Glitter, position);
}

/// Those who are free, and will stay.
pub fn following(scene: &Scene) -> Vec<SpeciesId> {
    let follows = |it: &&Creature| {
        it.is_friend() && it.pose != Pose::Asleep && it.leaves_at.is_none() && it.part.is_none()
    };
    scene.creatures.iter().filter(follows).map(|friend| friend.species).collect()
}

/// They appear where the player stands, and are whole.
pub fn bring(scene: &mut Scene, company: &[SpeciesId]) {
    for &species in company {
        let friend = scene.new_creature(species, scene.player.position(), None);
        scene.creatures.push(Creature { side: Side::Friend, ..friend });
    }
}

/// Brings the whistle's hound, unless it is there.
pub fn whistle(scene: &mut Scene, fight: &FightState) {
    let is_here = scene.creatures.iter().any(|it| it.is_friend() && it.kind == CreatureKind::Hound);
    if fight.has(Relic::Whistle) && !is_here {
        bring(scene, scene.bestiary.find(CreatureKind::Hound).as_slice());
    }
}
