//! Fills a level's posts with enemies and loot, from the nearest to the furthest.

mod placing;
mod tables;

use rand::RngExt;

use super::AbyssRuleset;
use super::route::Route;
use crate::game::bestiary::CreatureKind::{self, Bloat, Drowned, Mimic};
use crate::game::descent::Difficulty;
use crate::game::fight::wave_size;
use crate::game::item::ItemKind::{self, Ember, Health, Treasure};
use crate::game::legend::Thing;
use crate::world::device::{DeviceKind, NO_SIGNAL, Post, PostKind};
use crate::world::level::Level;
use crate::world::regions::Region;
use crate::world::seed::Random;
use crate::world::terrain::Ground;
use placing::Placer;
pub use tables::{Cost, Folk, Group, Population, Quota, Site};

const LOOT: [ItemKind; 3] = [Health, Ember, Treasure];
/// One group in this many is found asleep.
const SLEEPERS: u32 = 4;
/// A group that needs its ground is this much likelier there than one that goes anywhere.
const SUITED: u32 = 3;

struct Builder<'a> {
    placer: Placer<'a>,
    depth: u32,
    population: &'static Population,
    folk: &'static Folk,
    /// A bit for each kind that the player has yet to meet.
    strangers: u32,
    last_group: &'static [CreatureKind],
}

const fn bit(kind: CreatureKind) -> u32 {
    1 << kind as u32
}

pub fn fill_posts(
    level: &mut Level,
    ruleset: &'static AbyssRuleset,
    difficulty: Difficulty,
    random: &mut Random,
) {
    let (depth, population) = (level.depth, &ruleset.campaign.population);
    let harshness = population.harshness[difficulty as usize];
    let quota = &population.quotas[(depth as usize).clamp(1, population.quotas.len()) - 1];
    let altar =
        level.devices.iter().find(|device| device.kind == DeviceKind::Altar).map(|altar| altar.signal);
    let (mut posts, named) = (std::mem::take(&mut level.posts), level.spawns.len());
    let strangers =
        population.introductions.iter().filter(|row| row.0 >= depth).map(|(_, group)| bit(group.1[0])).sum();
    let region = match ruleset.campaign.route {
        Route::Fixed { legs, .. } => legs.leg(depth).region,
        Route::Branching(_) => Region::of(level.theme.scenery()),
    };
    let folk = population.folk_of(region).expect("each region has its folk");
    let placer = Placer::new(level, &ruleset.combat, random);
    let builder = &mut Builder { placer, depth, population, folk, strangers, last_group: &[] };

    let (mut finds, mut fights, mut gates) = (Vec::new(), Vec::new(), Vec::new());
    while let Some(post) = builder.placer.take_nearest(&mut posts) {
        match post.kind {
            PostKind::Entrance | PostKind::Gift => {}
            PostKind::Loot => finds.push(post),
            PostKind::Perch => builder.put_one_of(folk.shooters, post),
            _ if Some(post.signal) == altar => gates.push(post),
            _ if builder.introduce(post) => {}
            PostKind::Foe if builder.placer.ground_at(post) == Ground::Water => {
                builder.put_one_of(&[Drowned], post);
            }
            PostKind::Foe => builder.put_one_of(folk.loners, post),
            PostKind::Group => {
                builder.put_group(quota.group.saturating_add_signed(harshness).max(2).into(), &[post]);
                fights.push(Post { signal: NO_SIGNAL, ..post });
            }
        }
    }
    builder.promote(named, quota.elites.saturating_add_signed(harshness), strangers);
    for _ in 0..if gates.is_empty() { 0 } else { quota.waves } {
        builder.put_group(
            if population.costs.is_empty() { wave_size(depth) as usize } else { quota.group.into() },
            &gates,
        );
        gates.rotate_left(1);
    }
    let mut loot = quota.loot;
    loot[0] = loot[0].saturating_add_signed(-harshness);
    builder.leave_loot(loot, &finds, &fights);
}

impl Builder<'_> {
    /// Puts a kind that is new at this depth at `post`, if one suits it.
    fn introduce(&mut self, post: Post) -> bool {
        for &(depth, (site, members)) in self.population.introductions {
            let is_due = depth == self.depth && self.strangers & bit(members[0]) != 0;
            if is_due && post.signal == NO_SIGNAL && self.placer.offers(post, site) {
                self.strangers &= !bit(members[0]);
                for &kind in members {
                    self.placer.put(Thing::Creature(kind), post, false);
                }
                return true;
            }
        }
        false
    }

    fn put_one_of(&mut self, kinds: &[CreatureKind], post: Post) {
        let kinds = self.population.allowed(kinds, self.depth);
        if let Some(&kind) = kinds.get(self.placer.roll(kinds.len())) {
            self.placer.put(Thing::Creature(kind), post, false);
        }
    }

    /// Spreads `size` of a group that suits the ground over `posts`. It is never the same as the last.
    fn put_group(&mut self, size: usize, posts: &[Post]) {
        let (mut chosen, mut tickets) = (self.folk.loners, 0);
        for &(site, members) in self.folk.groups {
            let is_known = members.iter().take(size).all(|&kind| self.strangers & bit(kind) == 0);
            let is_led = !self.population.allowed(&members[..1], self.depth).is_empty();
            if is_known && is_led && members != self.last_group && self.placer.offers(posts[0], site) {
                let share = if site == Site::Any { 1 } else { SUITED };
                tickets += share;
                if self.placer.random.random_ratio(share, tickets) {
                    chosen = members;
                }
            }
        }
        self.last_group = chosen;
        let sleeps = self.placer.random.random_ratio(1, SLEEPERS);
        for (kind, &post) in
            self.population.muster(chosen, size, self.depth).into_iter().zip(posts.iter().cycle())
        {
            self.placer.put(Thing::Creature(kind), post, sleeps);
        }
    }

    /// Makes elites of `count` spawns from `first` on. Each fights hand to hand, and was met on an earlier level.
    fn promote(&mut self, first: usize, mut count: u8, strangers: u32) {
        let choices = self.placer.level.spawns.len() - first;
        for _ in 0..4 * choices {
            let index = first + self.placer.roll(choices);
            let spawn = self.placer.level.spawns[index];
            if let Some(Thing::Creature(kind)) = Thing::of(&spawn)
                && (strangers | bit(Bloat)) & bit(kind) == 0
                && !self.placer.shoots(kind)
                && !spawn.elite
                && count > 0
            {
                (self.placer.level.spawns[index].elite, count) = (true, count - 1);
            }
        }
    }

    /// Each of `finds` gets something. What is then left of `owed` lies where the `fights` are.
    fn leave_loot(&mut self, mut owed: [u8; 3], finds: &[Post], fights: &[Post]) {
        let total = |owed: [u8; 3]| usize::from(owed[0] + owed[1] + owed[2]);
        let mimic = if self.depth >= self.population.first_mimic_depth {
            self.placer.roll(finds.len() * self.population.levels_per_mimic as usize)
        } else {
            usize::MAX
        };
        for index in 0..finds.len().max(total(owed)) {
            let Some(&post) = finds.get(index).or_else(|| fights.get(index % fights.len().max(1))) else {
                break;
            };
            let ticket = self.placer.roll(total(owed)) as u8;
            let kind = usize::from(ticket >= owed[0]) + usize::from(ticket >= owed[0] + owed[1]);
            owed[kind] = owed[kind].saturating_sub(1);
            self.placer.put(Thing::Item(LOOT[kind]), post, false);
            if index == mimic && index < finds.len() {
                self.placer.put(Thing::Creature(Mimic), post, true);
            }
        }
    }
}
