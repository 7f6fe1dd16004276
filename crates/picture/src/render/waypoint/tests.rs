use super::*;
use crate::game::abyss::AbyssOptions;
use crate::game::descent::Difficulty;
use crate::game::{Game, sketch};
use crate::render::{FrameParams, Layer, Look, Renderer};
use crate::world::grid::{Cell, cell_at};

fn started(drawing: &str) -> Game {
    let mut game =
        sketch::abyss(&format!("L: lava\nS: secret door\ng: gate, on 1\nl: lever, signal 1\n{drawing}"));
    game.hold(&[], 1);
    game
}

fn corner(drawing: &str) -> [i32; 2] {
    Route::default().next_corner(started(drawing).scene()).unwrap().to_array()
}

#[test]
fn it_leads_straight_to_a_goal_in_the_open_and_round_walls_and_lava() {
    assert_eq!(corner("@...>"), [4, 0]);
    assert_eq!(corner("@#>\n.#.\n..."), [0, 2]);
    assert_eq!(corner("@L>\n.L.\n..."), [0, 2]);
}

#[test]
fn it_leads_over_a_gap_only_where_there_is_no_way_round() {
    assert_eq!(corner("@.L.>"), [4, 0]);
}

#[test]
fn it_leads_to_a_lever_while_a_gate_is_in_the_way_and_never_through_a_secret_door() {
    assert_eq!(corner("l..@.g.>"), [0, 0]);
    assert_eq!(corner("@S>\n.#.\n..."), [0, 2]);
}

#[test]
fn it_stands_under_the_way_or_at_the_side_to_turn_to_and_can_be_turned_off() {
    let marked = |drawing: &str, shows_waypoint| {
        let mut renderer = Renderer::new(Look::Lit);
        renderer.draw_layers(&started(drawing), FrameParams { shows_waypoint, ..FrameParams::STILL });
        let cells = renderer.layers[Layer::Arrows].rows.as_flattened().iter().enumerate();
        cells.filter(|(_, glyph)| glyph.ink == Ink::GREEN).map(|(index, _)| index % COLUMNS).min()
    };
    assert_eq!(["@..>", ">\n.\n@", "@\n.\n>"].map(|drawing| marked(drawing, true)), [78, 1, 153].map(Some));
    assert_eq!(marked("@..>", false), None);
}

#[test]
fn whoever_follows_it_comes_to_the_first_goal_of_every_generated_level() {
    for (seed, depth) in (0..3).flat_map(|seed| (1..=10).map(move |depth| (seed, depth))) {
        let options = AbyssOptions { difficulty: Difficulty::Easy, ..AbyssOptions::default() };
        let (mut game, mut route) = (Game::abyss_on(options, &seed.to_string(), depth), Route::default());
        game.hold(&[], 1);
        let scene = game.scene_mut();
        let has_arrived = (0..100).any(|_| {
            let corner: Cell = route.next_corner(scene).unwrap();
            assert_ne!(corner, cell_at(scene.player.position()));
            scene.player.stance.position = centre_of(corner);
            if let Some(lever) = scene.level.devices.iter_mut().find(|device| device.cell == corner) {
                lever.used = true;
                let signal = lever.signal;
                scene.level.apply(signal);
            }
            scene.goals.contains(&corner)
        });
        assert!(has_arrived, "seed {seed}, depth {depth}");
    }
}
