//! How a run began: all that is needed to begin it again.

use minicbor::{Decode, Encode};
use voidwalker_rules::codec::packing::checksum;
use voidwalker_rules::codec::{self, Lenient, plain};
use voidwalker_rules::game::Game;
use voidwalker_rules::game::abyss::{AbyssOptions, AbyssRuleset};
use voidwalker_rules::game::custom::Dungeon;
use voidwalker_rules::game::descent::DescentOptions;
use voidwalker_rules::game::status::ModeStatus;
use voidwalker_rules::rulesets;
use voidwalker_rules::world::grid::Cell;
use voidwalker_rules::world::maze::Maze;
use voidwalker_rules::world::seed::Seed;

use super::ReplayFault::{self, Newer, OtherRules, WrongDungeon};

/// Bytes. A title is only for show.
const LONGEST_TITLE: usize = 48;

#[derive(Clone, Copy, PartialEq, Encode, Decode)]
#[rustfmt::skip]
pub enum Setting {
    #[n(0)] Descent(#[n(0)] DescentOptions),
    #[n(1)] Hunt(#[n(0)] Maze),
    #[n(2)] Abyss {
        #[n(0)] rules: u32,
        #[n(1)] options: Lenient<AbyssOptions>,
    },
    #[n(3)] Custom {
        #[n(0)] rules: u32,
        /// Of the text, which travels apart.
        #[n(1)] checksum: u64,
        /// Where its maker chose to play from.
        #[n(2)] #[cbor(with = "plain")] cell: Option<Cell>,
    },
    #[n(4)] Arena {
        #[n(0)] rules: u32,
    },
}

#[derive(Clone, Encode, Decode)]
#[rustfmt::skip]
pub struct Start {
    #[n(0)] pub setting: Setting,
    /// Or a typed dungeon's title.
    #[n(1)] pub seed: String,
    #[n(2)] pub depth: u32,
    #[cbor(skip)] pub dungeon: Option<Dungeon>,
}

impl Start {
    /// A run that is under way is taken to have begun at the top. A map has none.
    pub fn of(game: &Game) -> Option<Self> {
        let (status, scene, dungeon) = (game.status(), game.scene(), game.dungeon());
        let (is_new, mut seed) = (scene.tick == 0, game.seed());
        let setting = match status.of_mode {
            ModeStatus::Abyss { abyss } => {
                Setting::Abyss { rules: abyss.rules, options: Lenient(Some(abyss.options)) }
            }
            ModeStatus::Custom { abyss, .. } => {
                let (title, text) = (dungeon?.title(), dungeon?.text());
                seed = (0..=LONGEST_TITLE).rev().find_map(|end| title.get(..end)).unwrap_or(title);
                let cell = (is_new && !abyss.fight.tally.ranked).then_some(scene.level.start);
                Setting::Custom { rules: abyss.rules, checksum: checksum(text.as_bytes()), cell }
            }
            ModeStatus::Arena { abyss } => Setting::Arena { rules: abyss.rules },
            ModeStatus::Descent { descent } => Setting::Descent(descent.options),
            ModeStatus::Hunt { hunt } => Setting::Hunt(hunt.maze),
            ModeStatus::Map => return None,
        };
        let depth = if is_new { status.level } else { 1 };
        Some(Self { setting, seed: seed.into(), depth, dungeon: dungeon.cloned() })
    }

    /// Whether a run from here is ranked until it skips.
    pub fn is_ranked(&self) -> bool {
        self.depth == 1 && !matches!(self.setting, Setting::Custom { cell: Some(_), .. })
    }

    pub fn rules(&self) -> Option<u32> {
        match self.setting {
            Setting::Abyss { rules, .. } | Setting::Custom { rules, .. } | Setting::Arena { rules } => {
                Some(rules)
            }
            _ => None,
        }
    }

    fn ruleset(&self) -> Option<&'static AbyssRuleset> {
        rulesets::abyss(self.rules()?)
    }

    /// Takes `text` as its dungeon, if it is the one that was played.
    pub fn take_dungeon(&mut self, text: &str) {
        if matches!(self.setting, Setting::Custom { checksum: sum, .. } if sum == checksum(text.as_bytes())) {
            self.dungeon = Dungeon::read(text).ok();
        }
    }

    /// Why it cannot be begun again.
    pub fn fault(&self) -> Option<ReplayFault> {
        match self.setting {
            _ if self.rules().is_some() && self.ruleset().is_none() => Some(OtherRules),
            Setting::Abyss { options, .. }
                if options
                    .0
                    .zip(self.ruleset())
                    .is_none_or(|(options, ruleset)| !ruleset.offers(options)) =>
            {
                Some(Newer)
            }
            Setting::Custom { .. } if self.dungeon.is_none() => Some(WrongDungeon),
            _ => None,
        }
    }

    /// It is begun under the rules that it was played under.
    pub fn game(&self) -> Option<Game> {
        let seed = Seed::as_written(&self.seed);
        Some(match self.setting {
            Setting::Descent(options) => Game::descent_seeded(options, seed, self.depth),
            Setting::Arena { .. } => Game::arena_seeded(self.ruleset()?, seed),
            Setting::Hunt(maze) => Game::hunt_seeded(maze, seed),
            Setting::Abyss { options, .. } => {
                Game::abyss_seeded(self.ruleset()?, options.0?, seed, self.depth)
            }
            Setting::Custom { cell, .. } => {
                Game::custom_under(self.ruleset()?, self.dungeon.clone()?, self.depth, cell)
            }
        })
    }

    /// The same start, with a seed that is short enough for a link.
    pub fn abridged(self) -> Self {
        Self { seed: Seed::as_written(&self.seed).abridged().as_str().into(), ..self }
    }

    /// The same for runs that can be raced against each other.
    pub fn fingerprint(&self) -> u64 {
        checksum(&codec::encode(&self.clone().abridged()))
    }
}
