//! Whom a bot of Abyss attacks, and how.

use glam::Vec2;

use super::Temper;
use super::errands::go_to;
use super::ways::Ways;
use crate::bots::hands::Hands;
use crate::bots::senses::{Foe, View};
use crate::game::abyss::{TaskKind, TaskProgress};
use crate::game::bestiary::CreatureKind::{Bishop, Bloat, Scribe, Thief};
use crate::game::bestiary::WhenStruck;
use crate::game::creature::Pose;
use crate::game::mode::Prompt;
use crate::game::time::seconds;
use crate::game::weapons::Weapon;
use crate::input::Action;
use crate::world::grid::{Cell, cell_at};

/// Cells within which an enemy is noticed, and steps that a bot will go to reach one.
const NOTICE: f32 = 10.0;
const LONGEST_PURSUIT: u32 = 16;
/// Cells within which an enemy is in a sprinter's way.
const IN_THE_WAY: f32 = 1.3;
/// Cells within which one keeps the key from taking or using anything.
const HINDRANCE: f32 = 3.6;
/// Cells within which one that cannot die is struck.
const HOLDING_OFF: f32 = 2.2;
/// Cells, up or down, beyond which a blade is no use.
const OUT_OF_REACH: f32 = 1.0;
/// Ticks from one tap of the key to the next.
const TAPPING: u32 = 8;
/// A fight in which nothing dies for this long is left for as long.
const PATIENCE: u32 = seconds(25.0);
/// A sprinter that has not got this many cells in this long must fight its way on.
const HEADWAY: (f32, u32) = (5.0, seconds(6.0));

#[derive(Default)]
pub struct Offence {
    /// Where it last made headway, and the ticks since.
    headway: (Vec2, u32),
    /// Where it last saw the enemy that it is after.
    quarry: Option<Cell>,
    /// The kills so far, and the ticks of fighting since the last.
    kills: u32,
    fruitless: u32,
}

impl Offence {
    /// False if there is nobody to go after.
    pub fn press_on(
        &mut self,
        view: &View,
        temper: Temper,
        ways: &Ways,
        is_at_errand: bool,
        hands: &mut Hands,
    ) -> bool {
        let Some((status, arms)) = view.status.abyss().zip(view.fight.arms) else { return false };
        let weapon = view.combat().weapon(arms.weapon);
        let is_cornered = status.guards > 0
            || status.progress == TaskProgress::UnderWay
                && matches!(status.task, TaskKind::Hold | TaskKind::Slay | TaskKind::Siege);
        let is_fleeing = (status.task, status.progress) == (TaskKind::Idol, TaskProgress::UnderWay);
        if std::mem::replace(&mut self.kills, view.fight.tally.kills) != self.kills
            || is_cornered
            || self.fruitless > 2 * PATIENCE
        {
            self.fruitless = 0;
        }
        let is_bored = self.fruitless > PATIENCE;
        let target =
            choose_target(view, temper, ways, weapon, if is_cornered { 2.0 * NOTICE } else { NOTICE });
        self.fruitless += u32::from(target.is_some() || is_bored);
        let is_held_up =
            is_at_errand && target.is_some_and(|foe| foe.is_hunting && distance(view, &foe) < HINDRANCE);
        let runs_by = temper == Temper::Sprinter && !is_cornered && self.is_making_headway(view);
        if is_fleeing || (!is_held_up && (is_bored || runs_by)) {
            self.quarry = None;
            if target.is_some_and(|foe| distance(view, &foe) < IN_THE_WAY) {
                tap_if(view.status.prompt == Some(Prompt::Attack), view, hands);
            }
            return false;
        }
        self.quarry = target.map(|foe| cell_at(foe.position)).or(self.quarry);
        self.quarry.take_if(|&mut cell| {
            target.is_none() && ways.cost(cell).is_none_or(|steps| steps == 0 || steps > LONGEST_PURSUIT)
        });
        let Some(quarry) = self.quarry else { return temper.is_skilled() && snipe(view, hands) };
        let has_way = ways.cost(quarry).is_some() && go_to(view, ways, quarry, hands);
        if let Some(foe) = target {
            if !has_way {
                hands.walk_to(foe.position);
            }
            engage(view, temper, &foe, weapon, hands);
        }
        true
    }

    fn is_making_headway(&mut self, view: &View) -> bool {
        let (place, ticks) = self.headway;
        let has_moved = place.distance(view.stance.position) > HEADWAY.0;
        self.headway = if has_moved { (view.stance.position, 0) } else { (place, ticks + 1) };
        self.headway.1 < HEADWAY.1
    }
}

fn distance(view: &View, foe: &Foe) -> f32 {
    foe.position.distance(view.stance.position)
}

fn is_within(view: &View, foe: &Foe, weapon: &Weapon, share: f32) -> bool {
    let is_level = weapon.quick.missile.is_some() || (foe.z - view.stance.z).abs() < OUT_OF_REACH;
    foe.is_in_sight && is_level && distance(view, foe) <= weapon.quick.reach * share
}

fn choose_target(view: &View, temper: Temper, ways: &Ways, weapon: &Weapon, range: f32) -> Option<Foe> {
    let is_worth_it = |foe: &&Foe| {
        let cell = cell_at(foe.position);
        let hangs = foe.pose == Pose::Asleep
            && view.charted([cell]).is_some_and(|level| foe.z > level.floor_at(foe.position) + 0.9);
        let is_near = ways.cost(cell).is_some_and(|steps| steps <= LONGEST_PURSUIT || range > NOTICE);
        distance(view, foe) < range
            && !hangs
            && !foe.species.is_deathless
            && (is_near || is_within(view, foe, weapon, 1.0))
    };
    let rank = |foe: &&Foe| {
        let bias = match foe.kind {
            _ if temper.is_careless() => 0.0,
            _ if foe.is_immune => 8.0,
            Bishop | Scribe | Thief => -3.0,
            kind if kind.is_boss() => 2.0,
            _ if foe.is_hunting => 0.0,
            _ => 3.0,
        };
        distance(view, foe) + bias
    };
    view.threats.foes.iter().filter(is_worth_it).min_by(|a, b| rank(a).total_cmp(&rank(b))).copied()
}

fn tap_if(is_worth_it: bool, view: &View, hands: &mut Hands) {
    if is_worth_it && view.now().is_multiple_of(TAPPING) {
        hands.press(Action::Interact);
    }
}

fn engage(view: &View, temper: Temper, foe: &Foe, weapon: &Weapon, hands: &mut Hands) {
    if foe.is_in_sight {
        hands.face(foe.position);
    }
    if is_within(view, foe, weapon, 0.88) && !hands.is_dashing() {
        let is_crowded = !temper.is_careless() && distance(view, foe) < (weapon.quick.reach * 0.6).min(3.5);
        hands.way = (view.stance.position - foe.position).normalize_or(Vec2::X) * f32::from(is_crowded);
    }
    let turn = view.stance.bearing_to(foe.position).abs();
    let is_aimed = turn < weapon.quick.arc;
    let would_land =
        view.status.prompt == Some(Prompt::Attack) || (is_aimed && is_within(view, foe, weapon, 1.0));
    if temper == Temper::Careless {
        return tap_if(would_land, view, hands);
    }
    let is_armoured = matches!(foe.species.when_struck, WhenStruck::Deflects | WhenStruck::Blocks);
    let is_charged = view.fight.arms.is_some_and(|arms| arms.charged);
    if (is_armoured && foe.pose != Pose::Open) || is_charged || temper == Temper::Slugger {
        if !(is_charged && would_land) {
            hands.press(Action::Interact);
        }
    } else {
        tap_if(would_land && !foe.is_immune, view, hands);
    }

    let is_worth_an_ember = match foe.kind {
        Bloat => distance(view, foe) > 3.0,
        kind if kind.is_boss() => foe.pose == Pose::Open,
        _ => foe.species.range > 0.0 && distance(view, foe) > 3.0 && view.fight.embers > 1,
    };
    if is_worth_an_ember
        && temper != Temper::Slugger
        && foe.is_in_sight
        && view.fight.embers > 0
        && turn < 0.1
        && view.now().is_multiple_of(seconds(1.0))
    {
        hands.press(Action::Cast);
    }
}

/// Strikes at one that cannot die as it comes near, without turning from its way.
pub fn hold_off(view: &View, hands: &mut Hands) {
    let is_upon_it = |foe: &&Foe| {
        foe.species.is_deathless && foe.pose == Pose::WindUp && distance(view, foe) < HOLDING_OFF
    };
    if let Some(foe) = view.threats.foes.iter().find(is_upon_it) {
        hands.face(foe.position);
        tap_if(view.status.prompt == Some(Prompt::Attack), view, hands);
    }
}

/// Stops to throw an ember at a shooter that cannot be reached.
fn snipe(view: &View, hands: &mut Hands) -> bool {
    let is_a_pest = |foe: &&Foe| {
        let shoots = foe.species.range > 0.0;
        shoots && foe.is_hunting && foe.is_in_sight && distance(view, foe) < NOTICE && view.fight.embers > 0
    };
    let Some(foe) = view.threats.foes.iter().find(is_a_pest) else { return false };
    hands.face(foe.position);
    if view.stance.bearing_to(foe.position).abs() < 0.1 && view.now().is_multiple_of(seconds(1.0)) {
        hands.press(Action::Cast);
    }
    true
}
