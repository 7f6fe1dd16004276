//! Each drawn room, peopled, from its west entrance or its start.

use voidwalker_rules::game::Game;
use voidwalker_rules::game::abyss::{AbyssOptions, populate};
use voidwalker_rules::game::legend::LEGEND;
use voidwalker_rules::game::sketch;
use voidwalker_rules::world::device::stage_signal;
use voidwalker_rules::world::rooms::{self, Drawing};
use voidwalker_rules::world::seed::test_random;

use super::Views;
use voidwalker_rules::rulesets::LATEST_ABYSS;

const WEST: usize = 2;

pub fn views() -> Views {
    let mut views: Views = Vec::new();
    // The first views have the landmarks.
    for drawing in rooms::all().into_iter().filter(|drawing| drawing.role != rooms::Role::Landmark) {
        let file = drawing.name.rsplit('/').next().unwrap_or_default();
        let folder = if drawing.name.starts_with("any/") { "any-" } else { "" };
        let name = format!("{folder}{:?}-{file}", drawing.region).to_lowercase();
        views.push((format!("room-{name}"), Box::new(move || entering(drawing, false))));
        if !drawing.read(&LEGEND).piece.shifts.is_empty() {
            views.push((format!("shifted-{name}"), Box::new(move || entering(drawing, true))));
        }
    }
    views
}

fn entering(drawing: Drawing, is_shifted: bool) -> Game {
    let room = drawing.read(&LEGEND);
    let mut level = room.piece.clone();
    if let Some((entrance, _)) = room.entrance(WEST) {
        (level.start, level.heading) = (entrance, 0.0);
    }
    level.depth = LATEST_ABYSS.campaign.route.typed_depth(drawing.region).min(9);
    if is_shifted {
        for signal in [1, stage_signal(2), stage_signal(3)] {
            level.apply(signal);
        }
    }
    let options = AbyssOptions::default();
    populate::fill_posts(&mut level, LATEST_ABYSS, options.difficulty, &mut test_random(0));
    sketch::abyss_under(LATEST_ABYSS, options, &[], level)
}
