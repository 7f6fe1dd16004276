//! Plays the solver's plans in the real game, with a player's commands. So the two are held to the same rules.

use glam::Vec2;

use super::*;
use crate::game::custom::solver::{Act, Area, Model, Move, Pace, solve};
use crate::game::mode::Prompt;
use crate::input::Command;
use crate::world::grid::{CARDINALS, cell_at, centre_of};
use crate::world::script::{Body, PartId};

/// Cells. A hunting enemy that is nearer is left to the fighting bot.
const FIGHT_WITHIN: f32 = 5.0;

pub struct PlanPlayer<'a> {
    game: &'a mut Game,
    model: Model,
    fighter: Delver,
    arrived_at: u32,
}

impl<'a> PlanPlayer<'a> {
    /// Plays the level that `game` has just come to, until it has left it.
    pub fn play(game: &'a mut Game) {
        let level = game.dungeon().unwrap().level(crate::rulesets::LATEST_ABYSS, game.status().level).0;
        let (model, arrived_at) = (Model::new(&level, &[]), game.scene().arrived_at);
        let plan = solve(&model, Pace::Walking, usize::MAX).plan;
        let mut player = Self { game, model, fighter: Delver::new(Temper::Skilled), arrived_at };
        for step in plan {
            player.make(step);
        }
        player.repeat("see the level end", |_| Some(Command::default()));
    }

    /// Until there is no more to do, or the level is over.
    fn repeat(&mut self, aim: &str, mut decide: impl FnMut(&Self) -> Option<Command>) {
        for _ in 0..seconds(90.0) {
            let scene = self.game.scene();
            if self.game.has_ended() || scene.arrived_at != self.arrived_at {
                return;
            }
            let is_near = |position: Vec2| position.distance(scene.player.position()) < FIGHT_WITHIN;
            let command = if scene
                .creatures
                .iter()
                .any(|it| !it.is_friend() && it.mind.hunting && is_near(it.position))
            {
                self.fighter.decide(self.game)
            } else if scene.script.speech.is_some_and(|speech| speech.is_asked) {
                self.tap()
            } else if let Some(command) = decide(self) {
                command
            } else {
                return;
            };
            self.game.tick(command);
        }
        let (level, place) = (self.game.status().level, self.game.scene().player.position());
        panic!("could not {aim} on level {level}, at {place}, in\n{}", self.game.dungeon_text().unwrap());
    }

    fn make(&mut self, Move { stand, act }: Move) {
        let enemy = match act {
            Act::Use(part) if matches!(self.model.script.role_of(part).body, Body::Enemy(_)) => Some(part),
            _ => None,
        };
        if let Some(part) = enemy {
            return self.repeat("slay an enemy", |it| it.find(part).map(|cell| it.head_for(cell)));
        }
        self.repeat(&format!("walk to {stand}"), |it| (!it.is_at(stand)).then(|| it.head_for(stand)));
        match act {
            Act::Wait => {
                self.repeat("wait", |it| it.game.status().narration.timer.map(|_| Command::default()));
            }
            Act::Enter(cell) => self.repeat(&format!("enter {cell}"), |it| {
                let here = cell_at(it.game.scene().player.position());
                let leaps = cell.manhattan_distance(stand) > 1 && it.faces(cell);
                let command = it.steer(cell, leaps.then_some(Action::Dash));
                (!it.is_at(cell) && here.manhattan_distance(stand) <= cell.manhattan_distance(stand))
                    .then_some(command)
            }),
            Act::Push(part, step) => {
                self.repeat("face a crate", |it| {
                    (!it.faces(stand + 2 * step)).then(|| it.face(stand + 2 * step))
                });
                let is_unmoved = |it: &Self| it.game.scene().script.logic.part(part).cell == stand + step;
                self.repeat("push", |it| is_unmoved(it).then(|| Command::from_iter([Action::Forward])));
            }
            Act::Use(part) => self.use_part(part),
        }
    }

    fn use_part(&mut self, part: PartId) {
        let (cell, body) = (self.model.script.part(part).cell, self.model.script.role_of(part).body);
        match body {
            Body::Area => {}
            Body::Door(_) => self.repeat("open a door", |it| {
                it.game.scene().level.tiles.is_solid(cell).then(|| it.steer(cell, None))
            }),
            Body::Item(_) => {
                // It may have yet to appear, or have been taken in passing.
                self.game.hold(&[], 15);
                self.repeat("take an item", |it| {
                    let is_in_reach =
                        matches!(it.game.status().prompt, Some(Prompt::Take(_))) && it.faces(cell);
                    it.has_item(cell)
                        .then(|| if is_in_reach || it.is_at(cell) { it.tap() } else { it.steer(cell, None) })
                });
            }
            _ => {
                let is_offered =
                    |it: &Self| it.game.status().prompt.is_some_and(|prompt| prompt != Prompt::ReadOn);
                self.repeat(&format!("face {cell}"), |it| {
                    (!it.faces(cell) || !is_offered(it)).then(|| it.face(cell))
                });
                self.game.hold(&[], 1);
                self.game.hold(&[Action::Interact], 1);
                self.game.hold(&[], 1);
            }
        }
    }

    fn has_item(&self, cell: Cell) -> bool {
        self.game.scene().items.iter().any(|item| cell_at(item.position) == cell)
    }

    /// The model's own parts are not the game's, so any enemy stands for one of those.
    fn find(&self, part: PartId) -> Option<Cell> {
        let scene = self.game.scene();
        let own = Some(part).filter(|&part| usize::from(part) < scene.level.script.parts.len());
        scene.creatures.iter().find(|it| !it.is_friend() && it.part == own).map(|it| cell_at(it.position))
    }

    fn tap(&self) -> Command {
        self.game.scene().tick.is_multiple_of(4).then_some(Action::Interact).into_iter().collect()
    }

    fn is_at(&self, cell: Cell) -> bool {
        self.game.scene().player.position().distance(centre_of(cell)) < 0.25
    }

    fn faces(&self, cell: Cell) -> bool {
        self.game.scene().player.stance.bearing_to(centre_of(cell)).abs() < 0.1
    }

    fn face(&self, cell: Cell) -> Command {
        Command::default()
            .turning(self.game.scene().player.stance.bearing_to(centre_of(cell)).clamp(-0.2, 0.2))
    }

    fn steer(&self, cell: Cell, action: Option<Action>) -> Command {
        let stance = self.game.scene().player.stance;
        let (facing, way) = (stance.facing(), (centre_of(cell) - stance.position).normalize_or_zero());
        let stick = Vec2::new(facing.dot(way), facing.perp_dot(way));
        Command::from_iter(action).moving(stick).turning(self.face(cell).turn())
    }

    /// By the shortest way that sets nothing off. It waits if there is none yet.
    fn head_for(&self, goal: Cell) -> Command {
        let scene = self.game.scene();
        let (here, mut level) = (cell_at(scene.player.position()), scene.level.clone());
        for cell in level.tiles.cells().filter(|&cell| self.model.level.tiles[cell] == Tile::Floor) {
            if matches!(level.tiles[cell], Tile::Door(_)) {
                level.tiles[cell] = Tile::Floor;
            }
        }
        let script = &scene.level.script;
        let is_active = |part| {
            matches!(script.role_of(part).body, Body::Plate | Body::Teleporter | Body::Area)
                && !self.model.is_harmless(part)
        };
        let active =
            script.cast().filter(|&(part, _)| is_active(part)).map(|(part, _)| script.part(part).cell);
        let active: Vec<_> = active.filter(|&cell| cell != here && cell != goal).collect();
        let mut area = Area::new(level.tiles.size());
        area.flood(&level, goal, &active, u16::MAX);
        let near = CARDINALS.into_iter().map(|way| here + way).chain([here]);
        let next = near.filter_map(|cell| Some((area.steps_to(cell)?, cell))).min_by_key(|found| found.0);
        next.map_or_else(Command::default, |(_, cell)| self.steer(cell, None))
    }
}
