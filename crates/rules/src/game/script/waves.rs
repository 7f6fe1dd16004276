//! Waves of enemies, and the prizes between them.

use minicbor::{Decode, Encode};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::score;
use crate::game::event::EventKind;
use crate::game::fight::{FightState, alarm, spawning};
use crate::game::legend::Thing;
use crate::game::scene::Scene;
use crate::game::time::{TICKS_PER_SECOND, seconds};
use crate::game::ware::{Coin, Goods, Ware};
use crate::world::device::{DeviceKind, PRIZE, set_of};
use crate::world::footing;
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::rect::Rect;
use crate::world::script::{Entrant, Script, Wave};
use crate::world::seed::{Random, Seed, Stream};
use crate::world::tile::Tile;

/// Before each wave, and between its enemies.
const PAUSE: u32 = seconds(1.0);
const ENTRY_GAP: u32 = seconds(0.5);
/// After this the next wave comes whatever is left, so that nothing is gained by keeping away.
const LONGEST_WAVE: u32 = seconds(20.0);
const TIME_TO_CHOOSE: u32 = seconds(15.0);
/// Any more wait for room.
const LARGEST_CROWD: usize = 14;
/// Cells from the player at which an enemy appears, if the level has room for that.
const ENTRY_RANGE: std::ops::Range<f32> = 3.5..7.0;
/// What each repeat of a wave adds: enemies, and the percentage of them that are elites.
const GROWTH: (u32, u32) = (2, 20);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
enum Stage {
    #[default]
    #[n(0)] Pause,
    #[n(1)] Fight,
    #[n(2)] Prize,
    #[n(3)] Over,
}

#[derive(Clone, Copy, Debug, Default, Encode, Decode)]
#[rustfmt::skip]
pub struct WaveState {
    /// How many have begun.
    #[n(0)] pub begun: u32,
    #[n(1)] stage: Stage,
    /// Ticks since the stage began, or since its latest enemy came.
    #[n(2)] waited: u32,
    /// How many of the latest wave have come.
    #[n(3)] entered: u32,
}

impl WaveState {
    pub fn is_over(self) -> bool {
        self.stage == Stage::Over
    }

    /// How many times the latest wave has come before. Each adds 1 to every wound, so that no run is endless.
    pub fn repeats(self, script: &Script) -> u32 {
        script.waves.get(self.begun.saturating_sub(1)).map_or(0, |(_, repeats)| repeats)
    }

    /// The whole seconds that are left, while a prize is on offer.
    pub fn time_to_choose(self) -> Option<u32> {
        (self.stage == Stage::Prize)
            .then(|| TIME_TO_CHOOSE.saturating_sub(self.waited).div_ceil(TICKS_PER_SECOND))
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.waited) = (stage, 0);
    }
}

/// A seed gives the same enemies and prizes however they are played. `prizes` are what may be offered.
pub fn tick(scene: &mut Scene, fight: &mut FightState, seed: &Seed, prizes: impl Iterator<Item = Goods>) {
    let (script, mut state) = (&scene.level.script.clone(), scene.script.waves);
    if script.waves.list.is_empty() {
        return;
    }
    let random = &mut seed
        .stream(Stream::Waves, state.begun.wrapping_shl(16) ^ state.entered ^ scene.level.depth << 10);
    let crowd =
        scene.creatures.iter().filter(|it| it.mind.hunting && !scene.species(it).is_deathless).count();
    state.waited = state.waited.saturating_add(1);
    match (state.stage, script.waves.get(state.begun.saturating_sub(1))) {
        (Stage::Pause, _) if state.waited < PAUSE => {}
        (Stage::Pause, _) if script.waves.get(state.begun).is_some() => {
            state = WaveState {
                begun: state.begun.saturating_add(1),
                stage: Stage::Fight,
                waited: ENTRY_GAP,
                entered: 0,
            };
            scene.tell(EventKind::WaveBegan { wave: state.begun });
        }
        (Stage::Pause, _) if crowd == 0 => state.enter(Stage::Over),
        (Stage::Fight, Some((wave, repeats)))
            if state.entered < size_of(wave, repeats)
                && state.waited >= ENTRY_GAP
                && crowd < LARGEST_CROWD =>
        {
            bring_in(scene, choose(wave, state.entered, repeats, random), random);
            (state.entered, state.waited) = (state.entered + 1, 0);
        }
        (Stage::Fight, Some((wave, repeats))) if state.entered < size_of(wave, repeats) => {}
        (Stage::Fight, Some((wave, _))) if crowd == 0 => {
            scene.script.logic.give(wave.gives);
            score::add_wave(scene, fight);
            if scene.player.hp > 0 {
                scene.player.heal(wave.heals);
            }
            let has_prize = wave.gives & set_of(PRIZE) != 0;
            if has_prize {
                lay_out_prizes(scene, script, fight, prizes, random);
            }
            state.enter(if has_prize { Stage::Prize } else { Stage::Pause });
        }
        (Stage::Fight, Some((wave, _))) if state.waited >= LONGEST_WAVE => {
            scene.script.logic.give(wave.gives & !set_of(PRIZE));
            state.enter(Stage::Pause);
        }
        (Stage::Prize, _) => {
            let has_chosen = scene.events.iter().any(|event| matches!(event.kind, EventKind::Gained { .. }));
            if has_chosen || state.waited >= TIME_TO_CHOOSE {
                state.enter(Stage::Pause);
            }
        }
        _ => {}
    }
    if state.stage == Stage::Pause {
        scene.script.logic.end(script, set_of(PRIZE));
    }
    scene.script.waves = state;
}

fn size_of(wave: &Wave, repeats: u32) -> u32 {
    wave.drawn.unwrap_or(wave.entrants.len() as u32).saturating_add(repeats.saturating_mul(GROWTH.0))
}

fn choose(wave: &Wave, entered: u32, repeats: u32, random: &mut Random) -> Entrant {
    let listed = wave.entrants.get(entered as usize).filter(|_| wave.drawn.is_none());
    let entrant = *listed.or_else(|| wave.entrants.choose(random)).expect("a wave has an entrant");
    Entrant {
        is_elite: entrant.is_elite || random.random_ratio(repeats.saturating_mul(GROWTH.1).min(100), 100),
        ..entrant
    }
}

fn bring_in(scene: &mut Scene, entrant: Entrant, random: &mut Random) {
    let own = entrant.role.and_then(|role| scene.bestiary.of_role(role));
    let Some(species) = own.or_else(|| scene.bestiary.find(Thing::named(entrant.name)?.creature()?)) else {
        return;
    };
    let twist = scene.combat.elite_twists.choose(random).copied().filter(|_| entrant.is_elite);
    let cell = entry_cell(scene, random);
    spawning::summon(scene, species, centre_of(cell), twist);
    alarm::wake(scene, scene.creatures.len() - 1);
}

/// On the player's floor and in their line of sight, and before them if that can be.
fn entry_cell(scene: &Scene, random: &mut Random) -> Cell {
    let (level, stance) = (&scene.level, scene.player.stance);
    let is_open = |&cell: &Cell| {
        let is_taken = scene.creatures.iter().any(|it| it.position.distance(centre_of(cell)) < 0.8);
        level.tiles.get(cell) == Some(Tile::Floor)
            && footing::can_stand(level, cell)
            && !is_taken
            && level.in_sight(stance.position, centre_of(cell))
    };
    let merit = |cell: Cell| {
        let distance = stance.position.distance(centre_of(cell));
        let is_level = (level.floor_at(centre_of(cell)) - stance.z).abs() < 1.0;
        (
            is_level,
            distance > 1.5,
            ENTRY_RANGE.contains(&distance),
            stance.bearing_to(centre_of(cell)).abs() < 1.2,
        )
    };
    let near = || Rect::around(cell_at(stance.position), 7).cells().filter(is_open);
    let best = near().map(merit).max();
    near().filter(|&cell| Some(merit(cell)) == best).choose_stable(random).unwrap_or(level.start)
}

/// On each pedestal that waits for the prize.
fn lay_out_prizes(
    scene: &mut Scene,
    script: &Script,
    fight: &FightState,
    prizes: impl Iterator<Item = Goods>,
    random: &mut Random,
) {
    let mut pile: Vec<_> = prizes.collect();
    pile.shuffle(random);
    pile.retain(|&goods| !matches!(goods, Goods::Relic(relic) if fight.has(relic)));
    for device in scene.level.devices.iter_mut().filter(|device| device.kind == DeviceKind::Pedestal) {
        if device.part.is_some_and(|part| script.role_of(part).when.signals() & set_of(PRIZE) != 0) {
            device.used = false;
            scene.wares.retain(|ware| ware.cell != device.cell);
            scene.wares.push(Ware {
                cell: device.cell,
                goods: pile.pop().unwrap_or(Goods::Vigour),
                price: 0,
                coin: Coin::Treasure,
            });
        }
    }
}
