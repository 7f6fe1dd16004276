//! Plays one run of Abyss with a bot, and notes what the report needs.

use enumset::EnumSet;

use super::{Delver, Preference, Temper};
use crate::game::Game;
use crate::game::abyss::route::Stop;
use crate::game::abyss::{AbyssOptions, AbyssRuleset};
use crate::game::event::{Cause, EventKind};
use crate::game::fight::relic::Relic;
use crate::game::mode::Phase;
use crate::game::time::seconds;
use crate::game::ware::Goods;
use crate::rulesets::LATEST_ABYSS;
use crate::world::seed::Seed;

/// A bot that is still on one level after this long is lost, and its run counts as a loss.
const LONGEST_STAY: u32 = seconds(15.0 * 60.0);

#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub ruleset: &'static AbyssRuleset,
    pub temper: Temper,
    pub preference: Preference,
    pub options: AbyssOptions,
    pub has_enemies: bool,
}

impl Setting {
    pub fn of(temper: Temper) -> Self {
        Self {
            ruleset: LATEST_ABYSS,
            temper,
            preference: Preference::Need,
            options: AbyssOptions::default(),
            has_enemies: true,
        }
    }
}

/// One level of a run, with the camp after it.
#[derive(Debug)]
pub struct Stay {
    pub stop: Stop,
    pub ticks: u32,
    /// Those of them on which something hunted the bot.
    pub hunted: u32,
    pub wounds: u32,
}

/// One run, up to its first death.
#[derive(Debug, Default)]
pub struct Run {
    pub has_won: bool,
    pub killer: Option<Cause>,
    pub has_met_king: bool,
    pub stays: Vec<Stay>,
    pub relics: EnumSet<Relic>,
    /// The tick on which it took its first relic.
    pub first_relic_at: Option<u32>,
    /// On coming to its first camp: its treasure, and the price of the cheapest relic or spell there.
    pub first_camp: Option<(u32, u32)>,
}

impl Run {
    pub fn play(seed: u32, Setting { ruleset, temper, preference, options, has_enemies }: Setting) -> Self {
        let seed = Seed::new(&seed.to_string());
        let mut game = Game::abyss_seeded(ruleset, options, seed.clone(), 1);
        let (mut bot, mut run) = (Delver::preferring(temper, preference), Self::default());
        while run.killer.is_none()
            && !run.has_won
            && game.scene().tick < game.scene().arrived_at + LONGEST_STAY
        {
            if !has_enemies {
                game.remove_enemies();
            }
            let (depth, hp) = (game.scene().level.depth, game.scene().player.hp);
            if let Some(state) = game.abyss_run().filter(|_| run.stays.len() < depth as usize) {
                run.stays.push(Stay {
                    stop: state.junction(&seed, depth).here,
                    ticks: 0,
                    hunted: 0,
                    wounds: 0,
                });
            }
            game.tick(bot.decide(&game));
            run.note(&game, hp);
        }
        run
    }

    /// The tick that `game` has just played, before which the bot had `hp`.
    fn note(&mut self, game: &Game, hp: u32) {
        let (scene, is_at_bottom) = (
            game.scene(),
            game.abyss_run().is_some_and(|run| run.route().deepest() as usize == self.stays.len()),
        );
        let Some(stay) = self.stays.last_mut() else { return };
        stay.ticks += 1;
        stay.hunted += u32::from(
            scene.creatures.iter().any(|enemy| enemy.mind.hunting && scene.is_tracked(enemy.position)),
        );
        for event in &scene.events {
            match event.kind {
                EventKind::Hurt { .. } => stay.wounds += hp.saturating_sub(scene.player.hp),
                EventKind::Died { by } => self.killer = Some(by),
                EventKind::Won => self.has_won = game.status().phase == Phase::Won,
                EventKind::BossPhase { .. } => self.has_met_king |= is_at_bottom,
                EventKind::Gained { .. } => {
                    self.relics = game.status().fight().map(|fight| fight.relics).unwrap_or_default();
                    self.first_relic_at =
                        self.first_relic_at.or((!self.relics.is_empty()).then_some(scene.tick));
                }
                EventKind::Camped => {
                    let boons = scene
                        .wares
                        .iter()
                        .filter(|ware| matches!(ware.goods, Goods::Relic(_) | Goods::Spell(_)));
                    let cheapest = boons.map(|ware| ware.price).min();
                    self.first_camp = self.first_camp.or(cheapest.map(|price| (game.status().score, price)));
                }
                _ => {}
            }
        }
    }
}
