//! The rules. A [`Game`] is a shared [`Scene`] and the rules of one mode.

pub mod abyss;
pub mod active_mode;
pub mod arms;
pub mod bestiary;
pub mod bosses;
pub mod condition;
mod count;
pub mod creature;
pub mod custom;
pub mod descent;
pub mod description;
pub mod door;
pub mod effect;
pub mod event;
pub mod fight;
pub mod hazard;
pub mod hunt;
pub mod item;
pub mod legend;
mod map_walk;
pub mod missile;
pub mod mode;
pub mod narration;
pub mod player;
pub mod ruleset;
pub mod save;
pub mod scene;
pub mod script;
pub mod sight;
pub mod signal;
pub mod signpost;
#[cfg(any(feature = "sketches", test))]
pub mod sketch;
pub mod spells;
mod state;
pub mod status;
mod survey;
pub mod telegraph;
pub mod time;
mod transcript;
pub mod twist;
pub mod ware;
pub mod weapons;

use crate::cub;
use crate::input::{Action, Command};
use crate::rulesets;
use crate::world::grid::{Cell, cell_at};
use crate::world::maze::Maze;
use crate::world::seed::Seed;
use crate::world::{collision, footing};
use abyss::{Abyss, AbyssRuleset};
use active_mode::ActiveMode;
use custom::Dungeon;
use descent::{Descent, DescentOptions};
use hunt::Hunt;
use map_walk::MapWalk;
use ruleset::Combat;
use save::SaveError;
use scene::Scene;
use sight::Chart;
pub use state::State;
use status::Status;
pub use survey::TerrainCell;

/// One run of the game.
#[derive(Clone)]
pub struct Game {
    seed: Seed,
    scene: Scene,
    mode: ActiveMode,
}

impl Game {
    fn of(seed: Seed, mut scene: Scene, mode: ActiveMode) -> Self {
        scene.number_creatures();
        Self { seed, scene, mode }
    }

    /// Starts a run of Abyss at `depth`, from 1 to 10. A seed gives the same run within one rules number.
    ///
    /// `seed` is any text; its letter case and outer spaces are ignored.
    pub fn abyss(seed: &str, depth: u32) -> Self {
        Self::abyss_on(abyss::AbyssOptions::default(), seed, depth)
    }

    pub fn abyss_on(options: abyss::AbyssOptions, seed: &str, depth: u32) -> Self {
        Self::abyss_seeded(rulesets::LATEST_ABYSS, options, Seed::new(seed), depth)
    }

    pub fn abyss_seeded(
        ruleset: &'static AbyssRuleset,
        options: abyss::AbyssOptions,
        seed: Seed,
        depth: u32,
    ) -> Self {
        let (mode, scene) = Abyss::start(ruleset, options, &seed, depth);
        Self::of(seed, scene, ActiveMode::Abyss(mode))
    }

    /// Starts a run of Descent at `depth`, counted from 1.
    ///
    /// `seed` is any text; its letter case and outer spaces are ignored.
    pub fn descent(seed: &str, depth: u32) -> Self {
        Self::descent_on(DescentOptions::default(), seed, depth)
    }

    pub fn descent_on(options: DescentOptions, seed: &str, depth: u32) -> Self {
        Self::descent_seeded(options, Seed::new(seed), depth)
    }

    pub fn descent_seeded(options: DescentOptions, seed: Seed, depth: u32) -> Self {
        let (mode, scene) = Descent::start(&rulesets::descent::RULESET, options, &seed, depth.max(1));
        Self::of(seed, scene, ActiveMode::Descent(mode))
    }

    /// Starts a run of Hunt, in a generated maze of 15×15 cells.
    pub fn hunt(seed: &str) -> Self {
        Self::hunt_in(Maze::default(), seed)
    }

    pub fn hunt_in(maze: Maze, seed: &str) -> Self {
        Self::hunt_seeded(maze, Seed::new(seed))
    }

    pub fn hunt_seeded(maze: Maze, seed: Seed) -> Self {
        let (mode, scene) = Hunt::start(maze, &seed);
        Self::of(seed, scene, ActiveMode::Hunt(mode))
    }

    /// Starts a walk through a cub3D map.
    pub fn map(map: cub::Map) -> Self {
        Self {
            seed: Seed::new(""),
            scene: Scene::new(map.level, Chart::Whole, None, &Combat::NONE),
            mode: ActiveMode::Map(MapWalk),
        }
    }

    /// Starts a run of a typed dungeon. Its text gives the same run within one rules number of Abyss.
    pub fn custom(dungeon: Dungeon) -> Self {
        Self::custom_from(dungeon, 1, None)
    }

    /// Starts at `depth`, and in `cell` if that can be stood on. From anywhere but the top it is unranked.
    pub fn custom_from(dungeon: Dungeon, depth: u32, cell: Option<Cell>) -> Self {
        Self::custom_under(rulesets::LATEST_ABYSS, dungeon, depth, cell)
    }

    /// If `ruleset` lacks a creature or a region that the text names, the first that has them all is taken.
    pub fn custom_under(
        ruleset: &'static AbyssRuleset,
        dungeon: Dungeon,
        depth: u32,
        cell: Option<Cell>,
    ) -> Self {
        let (seed, ruleset) = (dungeon.seed().clone(), dungeon.playable_under(ruleset));
        let (mode, scene) = Abyss::start_typed(ruleset, dungeon, depth, cell);
        Self::of(seed, scene, ActiveMode::Abyss(mode))
    }

    /// Starts a try at the Arena. A seed gives the same waves and prizes within one rules number of Abyss.
    pub fn arena(seed: &str) -> Self {
        Self::arena_seeded(rulesets::LATEST_ABYSS, Seed::new(seed))
    }

    pub fn arena_seeded(ruleset: &'static AbyssRuleset, seed: Seed) -> Self {
        Self::custom_under(ruleset, Dungeon::arena(ruleset, seed), 1, None)
    }

    /// Takes up a run that [`Game::save`] wrote, in this release or an earlier one.
    pub fn restore(text: &str) -> Result<Self, SaveError> {
        let (seed, scene, mode) = save::read(text)?;
        Ok(Self::of(seed, scene, mode))
    }

    /// A copy to play on from. A bare clone has lost the spare room in its lists.
    pub fn copy(&self) -> Self {
        let mut copy = self.clone();
        copy.scene.make_room();
        // It may be drawn in place of a game that is further on, by a renderer that has baked that one's light.
        copy.scene.level_id = scene::LevelId::default();
        copy
    }

    /// Advances the game by a sixtieth of a second, unless it is over.
    pub fn tick(&mut self, command: Command) {
        let scene = &mut self.scene;
        scene.events.clear();
        if self.mode.get().has_ended() || scene.tick >= time::LAST_TICK {
            return;
        }
        scene.begin_tick();
        scene.minimap_open ^= command.has(Action::Map);
        scene.move_player(command);
        door::slide_and_open(scene);
        signal::move_floors(scene);
        self.mode.get_mut().tick(scene, command);
        scene.number_creatures();
        scene.chart.sweep(&scene.level.tiles, scene.player.stance, scene.tick);
    }

    /// Where everything is now.
    pub fn state(&self) -> State {
        State::of(&self.seed, &self.scene, &self.status())
    }

    /// The level as rows of equal length: `#` what cannot be stood on, `.` floor, `+` door.
    pub fn grid(&self) -> Vec<String> {
        survey::grid(&self.scene.level)
    }

    /// The level as rows of cells, with nothing where it is solid.
    pub fn terrain(&self) -> Vec<Vec<Option<TerrainCell>>> {
        survey::rows(&self.scene.level)
    }

    /// The current level as a cub3D map that passes the strict rules.
    pub fn to_cub(&self) -> String {
        cub::export(&self.scene.level)
    }

    /// The current level of Abyss or Descent as it began, in the text of a dungeon. In Custom it is the whole text.
    /// The ranked try at a daily has none.
    pub fn level_as_text(&self) -> Option<String> {
        transcript::of(&self.scene, &self.mode)
    }

    /// In Custom.
    pub fn dungeon(&self) -> Option<&Dungeon> {
        self.mode.dungeon().filter(|dungeon| !dungeon.is_arena())
    }

    pub fn dungeon_text(&self) -> Option<&str> {
        self.dungeon().map(Dungeon::text)
    }

    /// Keeps the player's place from another version of this level, if its start is the same and
    /// the place is still open.
    pub fn take_stance_from(&mut self, other: &Self) {
        let (Scene { level, player, minimap_open, .. }, old) = (&mut self.scene, &other.scene);
        *minimap_open = old.minimap_open;
        let (mut stance, cell) = (old.player.stance, cell_at(old.player.position()));
        let is_open = (level.depth, level.start, level.heading)
            == (old.level.depth, old.level.start, old.level.heading)
            && !collision::overlaps_wall(&level.tiles, stance.position, player::BODY_RADIUS)
            && footing::can_stand(level, cell);
        if !is_open {
            return;
        }
        if let ActiveMode::Abyss(mode) = &mut self.mode {
            mode.fight.state.tally.ranked &= stance == player.stance;
        }
        stance.z = footing::support(level, stance.position, player::BODY_RADIUS).floor.cells();
        (player.stance, player.previous, player.locomotion.safe) = (stance, stance, cell);
    }

    /// The whole run as text, if it can be taken up again.
    pub fn save(&self) -> Option<String> {
        save::write(&self.seed, &self.scene, &self.mode)
    }

    /// The same for two games of one seed while they are on the same level, or in the same camp.
    pub fn place(&self) -> u32 {
        let depth = self.scene.level.depth;
        if let ActiveMode::Abyss(abyss) = &self.mode { abyss.run.place(depth) } else { depth }
    }

    /// In Descent, whose clock runs on after the victory.
    pub fn victory_tick(&self) -> Option<u32> {
        if let ActiveMode::Descent(descent) = &self.mode { descent.victory_tick() } else { None }
    }

    pub fn has_ended(&self) -> bool {
        self.mode.get().has_ended()
    }

    /// For a bot that is to show only that it can find its way.
    #[cfg(any(feature = "bots", test))]
    pub(crate) fn remove_enemies(&mut self) {
        self.scene.creatures.clear();
        self.scene.waiting.clear();
    }

    pub fn seed(&self) -> &str {
        self.seed.as_str()
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn status(&self) -> Status {
        Status::of(&self.mode, &self.scene)
    }
}
