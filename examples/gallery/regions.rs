//! Views of Abyss's regions: from the start, from high on the loop, along it, and into a fight.

use glam::Vec2;
use voidwalker_rules::game::Game;
use voidwalker_rules::rulesets::LATEST_ABYSS;
use voidwalker_rules::world::device::{NO_SIGNAL, PostKind};
use voidwalker_rules::world::footing;
use voidwalker_rules::world::grid::{CARDINALS, Cell, centre_of};
use voidwalker_rules::world::level::Level;
use voidwalker_rules::world::paths::DistanceField;
use voidwalker_rules::world::seed::Seed;

use super::Views;
use strum::VariantArray;
use voidwalker_rules::game::abyss::route::Route;
use voidwalker_rules::world::regions::Region;
use voidwalker_rules::world::regions::shaped::Shape;

const ROUTE: Route = LATEST_ABYSS.campaign.route;
const SEEDS: u32 = 20;

/// Where to stand, and what to face.
type Viewpoint = fn(&Level) -> Option<(Cell, Cell)>;
const VIEWPOINTS: [(&str, Viewpoint); 4] =
    [("start", |_| None), ("above", above), ("way", along_the_way), ("fight", before_a_fight)];

/// The first views of many seeds are too many to shoot unless they are asked for.
pub fn add(views: &mut Views, filters: &[String]) {
    for &region in Region::VARIANTS {
        for (name, viewpoint) in VIEWPOINTS {
            let name = format!("region-{region:?}-{name}").to_lowercase();
            views.push((name, Box::new(move || seen(region, viewpoint))));
        }
    }
    for depth in (1..=ROUTE.deepest()).filter(|_| filters.iter().any(|filter| filter.starts_with("first-"))) {
        for seed in 0..SEEDS {
            views.push((
                format!("first-{depth}-{seed}"),
                Box::new(move || Game::abyss(&seed.to_string(), depth)),
            ));
        }
    }
}

/// In the first errand that any seed has in `region`.
fn seen(region: Region, viewpoint: Viewpoint) -> Game {
    let depth = if region == Region::Void { 9 } else { 3 };
    let stops = (0..u32::MAX)
        .map(|seed| Seed::new(&seed.to_string()))
        .map(|seed| (ROUTE.junction(&seed, 0, depth).here, seed));
    let found =
        stops.into_iter().find(|(stop, _)| (stop.region, stop.shape()) == (region, Some(Shape::Errand)));
    let (stop, seed) = found.expect("each region has errands");
    let (mut game, level) = (Game::abyss(seed.as_str(), depth), ROUTE.generate(&stop, &seed));
    if let Some((from, toward)) = viewpoint(&level) {
        let stance = &mut game.scene_mut().player.stance;
        (stance.position, stance.angle) = (centre_of(from), (toward - from).as_vec2().to_angle());
        stance.z = level.floor_at(stance.position);
    }
    game
}

fn field_to(level: &Level, goal: Cell, limit: u32) -> DistanceField {
    let mut field = DistanceField::new(level.tiles.size());
    field.search_by(goal, limit, &|from, to| {
        footing::can_stand(level, from) && footing::can_step(level, from, to)
    });
    field
}

/// The clear cells from which `goal` can be walked to.
fn ways_to(level: &Level, goal: Cell, limit: u32) -> impl Iterator<Item = Cell> {
    let field = field_to(level, goal, limit);
    level.tiles.cells().filter(move |&cell| field.steps_from(cell).is_some() && level.props[cell].is_none())
}

/// How much of the ground round `target` can be seen from `from`.
fn openness(level: &Level, from: Cell, target: Cell) -> i32 {
    let across = (target - from).as_vec2().normalize_or_zero().perp();
    (-3..=3)
        .map(|aside| i32::from(level.in_sight(centre_of(from), centre_of(target) + across * aside as f32)))
        .sum()
}

fn above(level: &Level) -> Option<(Cell, Cell)> {
    let middle = level.start + (Vec2::from_angle(level.heading) * 6.0).round().as_ivec2();
    let stands = ways_to(level, level.start, u32::MAX)
        .filter(|cell| (100..400).contains(&cell.distance_squared(middle)));
    let merit = |&cell: &Cell| {
        let is_at_edge =
            footing::is_brink(level, cell, (middle - cell).as_vec2().normalize().round().as_ivec2());
        i32::from(level.terrain[cell].floor.0)
            + 100 * openness(level, cell, middle)
            + 300 * i32::from(is_at_edge)
    };
    Some((stands.max_by_key(merit)?, middle))
}

fn before_a_fight(level: &Level) -> Option<(Cell, Cell)> {
    let fight =
        level.posts.iter().rfind(|post| post.kind == PostKind::Group && post.signal == NO_SIGNAL)?.cell;
    let merit = |&cell: &Cell| cell.distance_squared(fight).min(30) + 5 * openness(level, cell, fight);
    Some((ways_to(level, fight, 7).max_by_key(merit)?, fight))
}

/// A third of the way between the last two fights.
fn along_the_way(level: &Level) -> Option<(Cell, Cell)> {
    let mut fights =
        level.posts.iter().rev().filter(|post| post.kind == PostKind::Group).map(|post| post.cell);
    let (goal, mut path) = (fights.next()?, vec![fights.next()?]);
    let field = field_to(level, goal, u32::MAX);
    while let Some(next) =
        path.last().filter(|&&cell| cell != goal).and_then(|&cell| step_toward(level, &field, cell))
    {
        path.push(next);
    }
    Some((*path.get(path.len() / 3)?, *path.get(path.len() / 3 + 4)?))
}

fn step_toward(level: &Level, field: &DistanceField, cell: Cell) -> Option<Cell> {
    let nearer = field.steps_from(cell)?.checked_sub(1);
    CARDINALS
        .into_iter()
        .map(|step| cell + step)
        .find(|&next| field.steps_from(next) == nearer && footing::can_step(level, cell, next))
}
