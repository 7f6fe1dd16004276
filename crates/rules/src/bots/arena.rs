//! How the bots fare in the Arena, with two that try to win by a trick.

use std::fmt::Write;

use glam::Vec2;

use super::hands::Hands;
use super::report::{clock, for_each_seed};
use super::{Delver, Temper};
use crate::game::Game;
use crate::game::time::seconds;
use crate::input::{Action, Command};
use crate::world::grid::centre_of;

const LONGEST_TRY: u32 = seconds(900.0);
/// Cells from the start.
const CIRCLE: f32 = 3.5;

#[derive(Clone, Copy, Debug)]
pub enum Contender {
    Skilled,
    Careless,
    /// Runs round the platform, and strikes all the while.
    Circling,
    /// Never takes a step. It turns to the nearest enemy, and strikes all the while.
    Standing,
}

#[derive(Clone, Copy)]
pub struct Try {
    pub ticks: u32,
    pub score: u32,
    wave: u32,
    parries: u32,
    throws: u32,
}

impl Contender {
    pub fn play(self, seed: u32) -> Try {
        let mut game = Game::arena(&seed.to_string());
        let mut bot =
            Delver::new(if matches!(self, Self::Skilled) { Temper::Skilled } else { Temper::Careless });
        while !game.has_ended() && game.scene().tick < LONGEST_TRY {
            game.tick(match self {
                Self::Skilled | Self::Careless => bot.decide(&game),
                Self::Circling | Self::Standing => self.trick(&game),
            });
        }
        let (script, score) = (&game.scene().script, game.status().score);
        Try {
            ticks: game.scene().tick,
            score,
            wave: script.waves.begun,
            parries: script.score.parries,
            throws: script.score.throws,
        }
    }

    fn trick(self, game: &Game) -> Command {
        let scene = game.scene();
        let (mut hands, position, middle) =
            (Hands::new(scene.player.stance), scene.player.position(), centre_of(scene.level.start));
        let enemies = scene.creatures.iter().filter(|it| !it.is_friend()).map(|it| it.position);
        if matches!(self, Self::Circling) {
            hands.walk_to(
                middle + CIRCLE * Vec2::from_angle(0.5).rotate((position - middle).normalize_or(Vec2::X)),
            );
        }
        enemies
            .min_by(|a, b| a.distance(position).total_cmp(&b.distance(position)))
            .into_iter()
            .for_each(|enemy| hands.face(enemy));
        if scene.tick.is_multiple_of(6) {
            hands.press(Action::Interact);
        }
        hands.command()
    }
}

/// A table of medians, in Markdown.
pub fn report(seeds: u32) -> String {
    let mut table = "| bot | time | shortest, longest | score | wave | parries | throws |\n| --- | --- | --- | --- | --- | --- | --- |\n".to_owned();
    for contender in [Contender::Skilled, Contender::Careless, Contender::Circling, Contender::Standing] {
        let tries = for_each_seed(seeds, |seed| contender.play(seed));
        let sorted = |figure: fn(&Try) -> u32| {
            let mut all: Vec<_> = tries.iter().map(figure).collect();
            all.sort_unstable();
            all
        };
        let times = sorted(|it| it.ticks);
        let figures: [fn(&Try) -> u32; 4] = [|it| it.score, |it| it.wave, |it| it.parries, |it| it.throws];
        let medians = figures.map(|figure| sorted(figure)[tries.len() / 2].to_string()).join(" | ");
        let [shortest, median, longest] =
            [0, times.len() / 2, times.len() - 1].map(|index| clock(times[index]));
        writeln!(table, "| {contender:?} | {median} | {shortest}, {longest} | {medians} |")
            .expect("a string has room");
    }
    table
}
