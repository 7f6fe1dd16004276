//! The rules. A [`Game`] is a shared [`Scene`] and the [`Rules`] of one mode.

pub mod creature;
pub mod descent;
pub mod door;
pub mod effect;
pub mod event;
pub mod hazard;
pub mod hunt;
pub mod item;
pub mod player;
pub mod scene;
pub mod sight;
mod state;
pub mod status;
mod stroll;

use crate::cub;
use crate::input::{Action, Command};
use crate::world::collision;
use crate::world::level::Tile;
use crate::world::maze::Maze;
use crate::world::seed::Seed;
use descent::{Descent, Terms};
use hunt::Hunt;
use scene::Scene;
pub use state::State;
use status::{Phase, Status};
use stroll::Stroll;

pub const TICKS_PER_SECOND: u32 = 60;

/// A duration in ticks.
pub const fn seconds(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

/// A speed in cells a tick.
pub const fn per_tick(cells_a_second: f32) -> f32 {
    cells_a_second / TICKS_PER_SECOND as f32
}

/// What makes one mode differ from another.
pub trait Rules {
    /// Plays one tick, after the player has moved.
    fn tick(&mut self, scene: &mut Scene, command: Command);

    fn phase(&self) -> Phase;

    fn status(&self, scene: &Scene) -> Status;

    /// The whole run as text, if this mode's runs can be taken up again.
    fn save(&self, _scene: &Scene) -> Option<String> {
        None
    }
}

/// One run of the game.
pub struct Game {
    seed: Seed,
    scene: Scene,
    rules: Box<dyn Rules>,
}

impl Game {
    /// Starts a run of Descent at `depth`, counted from 1.
    ///
    /// `seed` is any text; its letter case and outer spaces are ignored.
    pub fn descent(seed: &str, depth: u32) -> Self {
        Self::descent_on(Terms::default(), seed, depth)
    }

    pub(crate) fn descent_on(terms: Terms, seed: &str, depth: u32) -> Self {
        let seed = Seed::new(seed);
        let (rules, scene) = Descent::start(terms, seed.clone(), depth.max(1));
        Self::new(seed, scene, rules)
    }

    /// Starts a run of Hunt, in a generated maze of 15×15 cells.
    pub fn hunt(seed: &str) -> Self {
        Self::hunt_in(Maze::default(), seed)
    }

    pub(crate) fn hunt_in(maze: Maze, seed: &str) -> Self {
        let seed = Seed::new(seed);
        let (rules, scene) = Hunt::start(maze, &seed);
        Self::new(seed, scene, rules)
    }

    /// Starts a walk through a cub3D map.
    pub fn map(map: cub::Map) -> Self {
        Self::new(Seed::new(""), Stroll::scene(map), Stroll)
    }

    pub(crate) fn new(seed: Seed, scene: Scene, rules: impl Rules + 'static) -> Self {
        Self { seed, scene, rules: Box::new(rules) }
    }

    /// Advances the game by a sixtieth of a second, unless it is over.
    pub fn tick(&mut self, command: Command) {
        let scene = &mut self.scene;
        scene.events.clear();
        if self.rules.phase() == Phase::Over {
            return;
        }
        scene.begin_tick();
        scene.minimap_open ^= command.has(Action::Map);
        scene.move_player(command);
        door::operate(scene);
        self.rules.tick(scene, command);
        sight::sweep(scene);
    }

    /// Where everything is now.
    pub fn state(&self) -> State {
        State::of(self)
    }

    /// The level as rows of equal length: `#` solid, `.` floor, `+` door.
    pub fn grid(&self) -> Vec<String> {
        self.scene.level.tiles.draw(Tile::symbol)
    }

    /// The current level as a cub3D map that passes the strict rules.
    pub fn to_cub(&self) -> String {
        cub::export(&self.scene.level)
    }

    /// Keeps the player's place from another version of this level, if its start is the same and
    /// the place is still open.
    pub(crate) fn take_stance_from(&mut self, other: &Self) {
        let (Scene { level, player, minimap_open, .. }, old) = (&mut self.scene, &other.scene);
        *minimap_open = old.minimap_open;
        let stance = old.player.stance;
        if (level.start, level.heading) == (old.level.start, old.level.heading)
            && !collision::overlaps_wall(&level.tiles, stance.position, player::BODY_RADIUS)
        {
            (player.stance, player.previous) = (stance, stance);
        }
    }

    pub(crate) fn save(&self) -> Option<String> {
        self.rules.save(&self.scene)
    }

    pub(crate) fn scene(&self) -> &Scene {
        &self.scene
    }

    pub(crate) fn status(&self) -> Status {
        self.rules.status(&self.scene)
    }
}

#[cfg(test)]
impl Game {
    /// Plays `ticks` ticks with `actions` held.
    pub(crate) fn hold(&mut self, actions: &[Action], ticks: u32) {
        for _ in 0..ticks {
            self.tick(actions.iter().copied().collect());
        }
    }

    pub(crate) fn scene_mut(&mut self) -> &mut Scene {
        &mut self.scene
    }
}
