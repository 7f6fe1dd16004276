//! Bots that play with the commands a player has, and the reports on how they fare.

mod abyss;
mod arena;
mod combat;
mod fugitive;
mod hands;
mod report;
mod route;
mod senses;

use crate::game::Game;
use crate::game::fight::relic::Relic;
use crate::game::item::Item;
use crate::game::mode::Prompt;
use crate::input::{Action, Command, PURCHASES};
use crate::world::grid::cell_at;
pub use abyss::{Delver, Preference, Temper, report as abyss_report};
pub use arena::report as arena_report;
use hands::Hands;
pub use report::report;
use route::Route;
use senses::{Senses, View};

/// What a skilled player buys first.
const FAVOURITES: [Relic; 8] = [
    Relic::Ward,
    Relic::Quicksilver,
    Relic::Heart,
    Relic::Fang,
    Relic::Pike,
    Relic::Misericorde,
    Relic::Feather,
    Relic::Scythe,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Makes for the exit, walks up to enemies and trades blows.
    Careless,
    /// Explores, dodges, dashes, casts and shops.
    Skilled,
    /// Fights as the skilled one does, but makes for the exit.
    Hurried,
}

/// A player of Descent.
pub struct Bot {
    style: Style,
    senses: Senses,
    route: Route,
}

impl Bot {
    pub fn new(style: Style) -> Self {
        Self { style, senses: Senses::default(), route: Route::default() }
    }

    pub fn decide(&mut self, game: &Game) -> Command {
        let view = self.senses.take_in(game);
        let mut hands = Hands::new(view.stance);
        let target = combat::choose_target(&view);
        if let Some(waypoint) = self.route.follow(&view, self.style, target.map(|foe| foe.position)) {
            hands.walk_to(waypoint);
        }
        if self.style == Style::Careless {
            combat::brawl(&view, target, &mut hands);
        } else {
            combat::duel(&view, target, &mut hands);
            shop(&view, &mut hands);
        }
        let wants = |kind| route::wants(&view, self.style, kind);
        let is_underfoot =
            |item: Item| wants(item.kind) && cell_at(item.position) == cell_at(view.stance.position);
        let is_worth_it = match view.status.prompt {
            // What it came for may lie under something that it would rather leave.
            Some(Prompt::Take(kind)) => wants(kind) || view.items().any(is_underfoot),
            prompt => prompt == Some(Prompt::Push),
        };
        if is_worth_it {
            hands.press(Action::Interact);
        }
        hands.command()
    }
}

fn shop(view: &View, hands: &mut Hands) {
    let offer = view.status.descent().map(|descent| descent.offer).unwrap_or_default();
    let wares = offer.into_iter().zip(PURCHASES).filter_map(|(ware, action)| Some((ware?, action)));
    let rank =
        |relic| FAVOURITES.iter().position(|&favourite| favourite == relic).unwrap_or(FAVOURITES.len());
    let best =
        wares.filter(|(ware, _)| ware.price <= view.status.score).min_by_key(|(ware, _)| rank(ware.kind));
    if let Some((_, action)) = best {
        hands.press(action);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::time::seconds;

    #[test]
    fn a_bot_reaches_the_exit_of_levels_one_to_ten_on_a_hundred_seeds() {
        report::for_each_seed(100, |seed| {
            let (mut game, mut bot) = (Game::descent(&seed.to_string(), 1), Bot::new(Style::Hurried));
            for depth in 1..=10 {
                while game.scene().level.depth == depth {
                    game.tick(bot.decide(&game));
                    // A death starts the walk again, and the clock with it.
                    let (scene, deaths) = (game.scene(), game.status().descent().unwrap().fight.tally.deaths);
                    assert!(
                        scene.tick - scene.arrived_at < seconds(300.0) && deaths < 20,
                        "seed {seed}, depth {depth}"
                    );
                }
            }
        });
    }

    #[test]
    fn a_fugitive_lasts_two_to_five_minutes_and_is_always_caught() {
        let times = report::hunts(200);
        assert!(times[0] > seconds(10.0) && times[199] < report::LONGEST_HUNT, "{times:?}");
        assert!((seconds(120.0)..=seconds(300.0)).contains(&times[100]), "{times:?}");
    }
}
