//! A route that the seed and the player's choice of exits make between them.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use strum::VariantArray;

use super::{Choices, Junction, Stop};
use crate::game::abyss::incident::Incident;
use crate::game::abyss::promise::{Promise, Reward};
use crate::game::bestiary::CreatureKind;
use crate::game::condition::Condition;
use crate::game::fight::relic::Family;
use crate::world::regions::Region;
use crate::world::regions::shaped::{Blueprint, Opening, Shape};
use crate::world::rooms::Role;
use crate::world::seed::{Random, Seed, Stream};

/// Where the streams of the regions begin, past those of the depths.
const FIRST_REGION_STREAM: u32 = 100;
const TASKS: [Role; 4] = [Role::Key, Role::Beacon, Role::Idol, Role::Hold];

#[derive(Clone, Copy, Debug)]
pub struct BranchingRoute {
    pub depths: &'static [Depth],
    pub lands: &'static [Land],
    /// The drawn rooms that its levels may have, by their names in assets/rooms/.
    pub rooms: &'static [&'static str],
    /// One that is there twice is twice as likely. A relic's family is chosen anew.
    pub rewards: &'static [Reward],
    pub risks: &'static [Condition],
    /// How often one of a level's two exits has a risk.
    pub risk_percent: u32,
    /// How many more second waves such a level has. Each twist helps as well as harms, so alone it is little risk.
    pub waves_for_risk: usize,
    /// Each with the first and the last depth that it can have.
    pub incidents: &'static [(Incident, u32, u32)],
    /// How often a level that has room for an incident has one.
    pub incident_percent: u32,
}

/// What a level at one depth may be.
#[derive(Clone, Copy, Debug)]
pub struct Depth {
    pub regions: &'static [Region],
    pub shapes: &'static [Shape],
    /// How many of its fights have a second wave.
    pub second_waves: usize,
}

/// What a region has at any depth.
#[derive(Clone, Copy, Debug)]
pub struct Land {
    pub region: Region,
    /// The boss of its lair. Its arenas are what put it there.
    pub guardian: Option<CreatureKind>,
    /// What its walls say on the first visit, and on the second.
    pub stories: &'static [&'static [&'static str]],
    /// What the pedlar says on the way in.
    pub patter: &'static str,
    /// The depth whose strength the posts of a typed level in it are filled at.
    pub typed_depth: u32,
}

/// By chance, one of those that `rank` lowest.
fn least<T: Copy, Rank: Ord>(choices: &[T], random: &mut Random, rank: impl Fn(T) -> Rank) -> Option<T> {
    let mut choices = choices.to_vec();
    choices.shuffle(random);
    choices.into_iter().min_by_key(|&choice| rank(choice))
}

impl BranchingRoute {
    pub fn land(&self, region: Region) -> &'static Land {
        self.lands.iter().find(|land| land.region == region).expect("each region is a land")
    }

    pub fn junction(&self, seed: &Seed, choices: Choices, depth: u32) -> Junction {
        let mut path = vec![self.stop(seed, &[], None, &mut seed.stream(Stream::Route, 0))];
        loop {
            let junction = Junction { here: path[path.len() - 1], onward: self.onward(seed, &path) };
            match junction.chosen(choices) {
                Some(next) if junction.here.depth < depth => path.push(next),
                _ => return junction,
            }
        }
    }

    /// A lair has one exit, and any other level two. They differ in all that they can.
    fn onward(&self, seed: &Seed, path: &[Stop]) -> [Option<Stop>; 2] {
        let here = path[path.len() - 1];
        if path.len() == self.depths.len() {
            return [None; 2];
        }
        let random = &mut seed.stream(Stream::Route, here.depth);
        let first = self.stop(seed, path, None, random);
        if here.guardian.is_some() {
            return [Some(Stop { camp: Some(self.land(first.region).patter), ..first }), None];
        }
        let stops = [first, self.stop(seed, path, Some(&first), random)];
        let mut promises = self.promises(path, random).into_iter();
        stops.map(|stop| {
            let promise = promises.next()?;
            let camp = (promise.reward == Reward::Pedlar).then(|| self.land(stop.region).patter);
            let more_waves = promise.risk.map_or(0, |_| self.waves_for_risk);
            let blueprint =
                stop.blueprint.map(|it| Blueprint { second_waves: it.second_waves + more_waves, ..it });
            Some(Stop { promise: Some(promise), camp, blueprint, ..stop })
        })
    }

    fn promises(&self, path: &[Stop], random: &mut Random) -> [Promise; 2] {
        let has_just_rested = path[path.len() - 1].camp.is_some();
        let mut reward = |taken: Option<Reward>| {
            let is_unwanted = |reward: Reward| {
                taken.is_some_and(|taken| taken.name() == reward.name())
                    || (reward == Reward::Pedlar && has_just_rested)
            };
            match least(self.rewards, random, is_unwanted) {
                Some(Reward::Relic(_)) | None => {
                    Reward::Relic(*Family::VARIANTS.choose(random).unwrap_or(&Family::Steel))
                }
                Some(reward) => reward,
            }
        };
        let first = reward(None);
        let mut promises = [first, reward(Some(first))].map(|reward| Promise { reward, risk: None });
        if random.random_ratio(self.risk_percent, 100) {
            let promise = &mut promises[usize::from(random.random::<bool>())];
            let is_unwanted = |risk: Condition| {
                // The weapon would be gone after five kills.
                let spoils_reward = (risk, promise.reward) == (Condition::Roulette, Reward::Weapon);
                spoils_reward
                    || path.iter().any(|stop| stop.promise.is_some_and(|past| past.risk == Some(risk)))
            };
            promise.risk = least(self.risks, random, is_unwanted);
        }
        promises
    }

    /// A level to follow `path`. It is as unlike those, and its `rival`, as the table allows.
    fn stop(&self, seed: &Seed, path: &[Stop], rival: Option<&Stop>, random: &mut Random) -> Stop {
        let (depth, Depth { regions, shapes, second_waves }) =
            (path.len() as u32 + 1, self.depths[path.len()]);
        let count = |is_like: &dyn Fn(&Stop) -> bool| {
            (
                rival.is_some_and(is_like),
                path.last().is_some_and(is_like),
                path.iter().filter(|stop| is_like(stop)).count(),
            )
        };
        let shape =
            least(shapes, random, |shape| count(&|stop| stop.shape() == Some(shape))).expect("it has shapes");
        let is_lair = shape == Shape::Lair;
        let is_cleared =
            |region| is_lair && path.iter().any(|stop| stop.region == region && stop.guardian.is_some());
        let region =
            least(regions, random, |region| (is_cleared(region), count(&|stop| stop.region == region)));
        let land = self.land(region.expect("it has regions"));
        let uses = |is_like: &dyn Fn(&Blueprint) -> bool| {
            count(&|stop| stop.blueprint.as_ref().is_some_and(is_like))
        };
        let opening = least(Opening::VARIANTS, random, |opening| uses(&|past| past.opening == opening).1);
        let task =
            least(&TASKS, random, |task| uses(&|past| (past.shape, past.task) == (Shape::Errand, task)));
        let incident = self.incident(path, shape, random);
        let visit = count(&|stop| stop.region == land.region).2;
        let of_region = &mut seed.stream(Stream::Route, FIRST_REGION_STREAM + land.region as u32);
        let blueprint = Blueprint {
            depth,
            region: land.region,
            shape,
            opening: opening.unwrap_or(Opening::Balcony),
            task: task.unwrap_or(Role::Key),
            has_incident: incident.is_some(),
            second_waves,
            visit: visit as u32,
            first_room: of_region.random::<u16>().into(),
            first_mood: of_region.random::<u16>().into(),
            rooms: self.rooms,
            story: land.stories.get(visit).copied().unwrap_or_default(),
        };
        let guardian = land.guardian.filter(|_| is_lair);
        Stop {
            depth,
            region: land.region,
            guardian,
            camp: None,
            promise: None,
            incident,
            blueprint: Some(blueprint),
        }
    }

    /// None comes twice in a run, nor where the monster or a boss is.
    fn incident(&self, path: &[Stop], shape: Shape, random: &mut Random) -> Option<Incident> {
        let has_room = !matches!(shape, Shape::Maze | Shape::Chase | Shape::Lair);
        let is_unfit = |(incident, first, last): (Incident, u32, u32)| {
            !(first..=last).contains(&(path.len() as u32 + 1))
                || path.iter().any(|stop| stop.incident == Some(incident))
        };
        let row = least(self.incidents, random, is_unfit).filter(|&row| has_room && !is_unfit(row))?;
        random.random_ratio(self.incident_percent, 100).then_some(row.0)
    }
}
