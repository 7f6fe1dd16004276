//! The ways that a run of Abyss begins.

use std::cell::OnceCell;

use super::{Abyss, AbyssOptions, AbyssRuleset, AbyssRun, LevelSource, Location};
use crate::game::custom::{self, Dungeon};
use crate::game::fight::{Fight, FightState};
use crate::game::scene::{Held, Scene};
use crate::game::sight::Chart;
use crate::game::spells::Spell;
use crate::world::grid::Cell;
use crate::world::level::Level;
use crate::world::seed::{Seed, Stream};
use crate::world::tile::Tile;
use crate::world::{dressing, footing};

impl Abyss {
    pub fn start(
        ruleset: &'static AbyssRuleset,
        options: AbyssOptions,
        seed: &Seed,
        depth: u32,
    ) -> (Self, Scene) {
        let (source, run) = (LevelSource::Route, AbyssRun::new(ruleset, options));
        let (level, _) = source.level(&run, seed, Location::level(depth.clamp(1, source.deepest(&run))));
        Self::start_in(level, source, run, seed)
    }

    /// Starts in `cell`, if that can be stood on. Only a run from the dungeon's own start is ranked.
    pub fn start_typed(
        ruleset: &'static AbyssRuleset,
        dungeon: Dungeon,
        depth: u32,
        cell: Option<Cell>,
    ) -> (Self, Scene) {
        let (mut level, offers) = dungeon.level(ruleset, depth.clamp(1, dungeon.level_count()));
        let is_open =
            |&cell: &Cell| level.tiles.get(cell) == Some(Tile::Floor) && footing::can_stand(&level, cell);
        let elsewhere = cell.filter(|&cell| cell != level.start).filter(is_open);
        if let Some(cell) = elsewhere {
            level.start = cell;
            level.heading = dressing::inviting_heading(&level);
        }
        let (run, seed) = (AbyssRun::new(ruleset, dungeon.options()), dungeon.seed().clone());
        let (mut abyss, mut scene) = Self::start_in(level, LevelSource::Typed(dungeon), run, &seed);
        abyss.fight.state.tally.ranked &= elsewhere.is_none();
        custom::put_on_offer(&mut scene, &ruleset.campaign.stock, &offers);
        (abyss, scene)
    }

    pub fn start_in(level: Level, source: LevelSource, run: AbyssRun, seed: &Seed) -> (Self, Scene) {
        let (chart, depth) = (Chart::blank(&level), level.depth);
        let is_unarmed = matches!(&source, LevelSource::Typed(dungeon) if dungeon.begins_unarmed());
        let held = (!is_unarmed).then_some(Held::Weapon(run.options.weapon));
        let mut scene = Scene::new(level, chart, held, &run.ruleset.combat);
        scene.player.arms.learn(Spell::Ember);
        let fight = FightState::new(seed.stream(Stream::Play, depth), depth == 1);
        let mut abyss = Self::resume(seed, source, run, fight, &mut scene);
        abyss.run.outfit(&mut scene, &mut abyss.fight);
        abyss.arrive(&mut scene);
        (abyss, scene)
    }

    pub fn resume(
        seed: &Seed,
        source: LevelSource,
        run: AbyssRun,
        fight: FightState,
        scene: &mut Scene,
    ) -> Self {
        let scaling = run.ruleset.campaign.scalings[run.options.difficulty as usize];
        let mut abyss = Self {
            seed: seed.clone(),
            source,
            run,
            fight: Fight::new(fight, scaling, scene),
            junction: None,
            generated: OnceCell::new(),
        };
        abyss.find_way(scene);
        abyss
    }
}
