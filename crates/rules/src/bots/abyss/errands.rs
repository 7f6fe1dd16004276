//! Where a bot of Abyss goes next, and what it does there.

use glam::Vec2;

use super::Temper;
use super::exits::{self, Preference};
use super::ways::Ways;
use crate::bots::hands::Hands;
use crate::bots::senses::View;
use crate::game::abyss::{TaskKind, TaskProgress};
use crate::game::item::{Item, ItemKind};
use crate::game::mode::Prompt;
use crate::game::ware::{Coin, Goods, Ware};
use crate::input::Action;
use crate::world::device::{Device, DeviceKind};
use crate::world::footing;
use crate::world::grid::{CARDINALS, Cell, cell_at, centre_of};
use crate::world::regions::shaped::Shape;

/// Ticks for which the ways are trusted, unless the bot leaves its cell.
const PATIENCE: u32 = 40;
/// Steps that a bot which is not exploring goes out of its way.
const DETOUR: u32 = 8;
/// Cells.
const AT_HAND: f32 = 3.0;
/// Cells from the middle of its own within which a bot is lined up for a leap.
const LINED_UP: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Purpose {
    Arrive,
    Look,
    Take(ItemKind),
    Use(DeviceKind),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Errand {
    purpose: Purpose,
    /// Where to stand, and what to face from there.
    stand: Cell,
    object: Cell,
}

#[derive(Default)]
pub struct Errands {
    arrival: u32,
    ways: Option<(Ways, u32)>,
    /// It is kept until it is done, or something more pressing comes up, so that the bot does not dither.
    errand: Option<Errand>,
}

impl Errands {
    pub fn update(&mut self, view: &View, temper: Temper, preference: Preference) {
        if self.arrival != view.arrival() {
            *self = Self { arrival: view.arrival(), ..Self::default() };
        }
        self.ways
            .take_if(|(ways, made_at)| ways.from != view.underfoot() || view.now() > *made_at + PATIENCE);
        self.ways.get_or_insert_with(|| {
            let ways = Ways::of(view);
            self.errand = choose(view, temper, exits::spurned(view, preference), &ways, self.errand);
            (ways, view.now())
        });
    }

    pub fn ways(&self) -> Option<&Ways> {
        self.ways.as_ref().map(|(ways, _)| ways)
    }

    /// Whether it has come to something that needs the key, which an enemy nearby would prevent.
    pub fn is_at_hand(&self, view: &View) -> bool {
        self.errand.is_some_and(|errand| {
            matches!(errand.purpose, Purpose::Take(_) | Purpose::Use(_))
                && centre_of(errand.stand).distance(view.stance.position) < AT_HAND
        })
    }

    pub fn run(&self, view: &View, hands: &mut Hands) {
        let (Some((ways, _)), Some(Errand { purpose, stand, object })) = (&self.ways, self.errand) else {
            return;
        };
        if !go_to(view, ways, stand, hands) {
            hands.walk_to(centre_of(stand));
            if object != stand {
                hands.face(centre_of(object));
                hands.way *= f32::from(view.stance.position.distance(centre_of(stand)) > LINED_UP);
            }
        }
        let is_there = match (purpose, view.status.prompt) {
            // What it came for may lie under something else.
            (Purpose::Take(wanted), Some(Prompt::Take(kind))) => kind == wanted || ways.from == stand,
            (Purpose::Use(_), Some(Prompt::Use(_))) => {
                ways.from == stand && view.stance.bearing_to(centre_of(object)).abs() < 0.2
            }
            _ => false,
        };
        if is_there && view.now().is_multiple_of(8) {
            hands.press(Action::Interact);
        }
    }
}

/// Walks or leaps toward `goal`. False if the bot is there already.
pub fn go_to(view: &View, ways: &Ways, goal: Cell, hands: &mut Hands) -> bool {
    let Some(next) = ways.first_step(goal) else { return false };
    hands.walk_to(centre_of(next));
    if next.manhattan_distance(ways.from) > 1 {
        let to_middle = centre_of(ways.from) - view.stance.position;
        let way = (next - ways.from).signum().as_vec2();
        if to_middle.length() > LINED_UP {
            hands.way = to_middle.normalize();
        } else if view.fight.can_dash {
            hands.way = way;
            hands.press(Action::Dash);
        } else {
            hands.way = Vec2::ZERO;
        }
    }
    true
}

/// The first of these lists that has anything gives the errand.
fn choose(
    view: &View,
    temper: Temper,
    spurned: Option<Cell>,
    ways: &Ways,
    current: Option<Errand>,
) -> Option<Errand> {
    let status = view.status.abyss()?;
    let is_hunted = status.shape == Some(Shape::Maze) && status.progress != TaskProgress::Done;
    let is_pressed = is_hunted
        || status.guards > 0
        || status.progress == TaskProgress::UnderWay
            && matches!(status.task, TaskKind::Idol | TaskKind::Slay | TaskKind::Chase | TaskKind::Siege);
    let explores = temper == Temper::Skilled && !is_pressed;
    let cost = |errand: &Errand| ways.cost(errand.stand).unwrap_or(u32::MAX);
    let best = |errands: Vec<Errand>, rank: &dyn Fn(&Errand) -> u32| {
        current.filter(|current| errands.contains(current)).or(errands.into_iter().min_by_key(rank))
    };
    let uses = |wanted: &dyn Fn(Device, Option<Ware>) -> bool| -> Vec<_> {
        let devices = view.devices().filter(|&(device, ware)| wanted(device, ware));
        devices.filter_map(|(device, _)| use_of(view, ways, device)).collect()
    };
    let takes = |wanted: &dyn Fn(ItemKind) -> bool| -> Vec<_> {
        view.items().filter(|item| wanted(item.kind)).filter_map(|item| take_of(ways, item)).collect()
    };

    let mut gains = takes(&|kind| wants_item(view, temper, kind));
    gains.extend(uses(&|device, ware| wants_device(view, temper, device, ware)));
    gains.retain(|errand| explores || cost(errand) <= DETOUR || Some(*errand) == current);

    let mut tasks = takes(&|kind| kind == ItemKind::Key);
    tasks.extend(uses(&|device, _| view.goals().contains(&device.cell)));
    let places = view.goals().iter().filter(|&&goal| tasks.iter().all(|task| task.object != goal));
    let arrivals: Vec<_> = places
        .filter(|&&goal| ways.cost(goal).is_some() && Some(goal) != spurned)
        .map(|&goal| Errand { purpose: Purpose::Arrive, stand: goal, object: goal })
        .collect();
    tasks.extend(arrivals);

    let mut leads = uses(&|device, _| device.kind == DeviceKind::Lever);
    leads.extend(ways.frontier.iter().map(|&(stand, object)| Errand {
        purpose: Purpose::Look,
        stand,
        object,
    }));
    let promise = |errand: &Errand| {
        let to_goal = view.goals().iter().map(|goal| goal.manhattan_distance(errand.object)).min();
        let is_blind = errand.purpose == Purpose::Look && !explores;
        cost(errand) + if is_blind { 2 * to_goal.unwrap_or(0) } else { 0 }
    };
    let (task, lead) = (best(tasks, &cost), best(leads, &promise));
    best(gains, &cost).or(if explores { lead.or(task) } else { task.or(lead) })
}

fn take_of(ways: &Ways, Item { kind, position, .. }: Item) -> Option<Errand> {
    let cell = cell_at(position);
    ways.cost(cell).map(|_| Errand { purpose: Purpose::Take(kind), stand: cell, object: cell })
}

fn use_of(view: &View, ways: &Ways, Device { kind, cell, .. }: Device) -> Option<Errand> {
    let is_level = |side: Cell| {
        view.charted([side]).is_some_and(|level| {
            (level.terrain[side].floor.0 - level.terrain[cell].floor.0).abs() <= footing::STEP.0
        })
    };
    // The first side that will do, and not the nearest, so that the errand stays the same on the way.
    let stand = CARDINALS
        .map(|way| cell + way)
        .into_iter()
        .find(|&side| ways.cost(side).is_some() && is_level(side))?;
    Some(Errand { purpose: Purpose::Use(kind), stand, object: cell })
}

fn wants_item(view: &View, temper: Temper, kind: ItemKind) -> bool {
    let missing = view.status.max_hp - view.status.hp;
    match kind {
        ItemKind::Health => missing >= if temper.is_skilled() { 2 } else { 1 },
        ItemKind::Ember => temper.is_skilled() && view.fight.embers < 5,
        _ => temper != Temper::Sprinter,
    }
}

/// No bot changes its weapon, so that each weapon can be judged by itself.
fn wants_device(view: &View, temper: Temper, device: Device, ware: Option<Ware>) -> bool {
    let Some(Ware { goods, price, coin, .. }) = ware else {
        return device.kind == DeviceKind::Campfire && view.status.hp < view.status.max_hp;
    };
    let is_sound = match coin {
        Coin::Treasure => price <= view.status.score,
        Coin::Embers => price <= view.fight.embers && view.status.hp * 2 <= view.status.max_hp,
        Coin::Hearts => false,
    };
    temper != Temper::Sprinter && is_sound && !matches!(goods, Goods::Weapon(_) | Goods::Embers)
}
