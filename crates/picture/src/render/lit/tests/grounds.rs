//! What the rules of the ground need to be seen, and a level that changes in play.

use super::*;
use crate::world::level::{Light, Prop};
use crate::world::terrain::Height;

fn redness(glyph: Glyph) -> f32 {
    let colour = rgb(glyph.ink.colour());
    colour.x - colour.z
}

#[test]
fn a_gate_is_seen_through_in_both_looks_and_rises_out_of_the_way() {
    for look in [Look::Lit, Look::Classic] {
        let view = |drawing: &str| Renderer::new(look).draw(&empty_handed(drawing)).clone();
        assert!(differences(&view("@.|.#."), &view("@.|...")) > 20, "{look:?}");
        assert_eq!(differences(&view("@.=.#."), &view("@.=...")), 0, "{look:?}");
    }
    let mut game = game("@.|...");
    let bars = |game: &Game| {
        Renderer::new(Look::Classic).draw(game).to_string().lines().nth(25).unwrap().matches('#').count()
    };
    assert!((8..25).contains(&bars(&game)), "{}", bars(&game));
    crate::game::door::open(game.scene_mut(), Cell::new(2, 0));
    game.hold(&[], 30);
    assert_eq!(bars(&game), 0);
}

#[test]
fn the_brink_of_a_drop_is_bright_and_that_of_a_step_is_not() {
    let brink = |beyond: &str| {
        let rows = format!("_: {beyond}\n{0}@.____\n{0}", "..____\n".repeat(3));
        shown(&still(&empty_handed(&rows)), 60..100, 48..49)
    };
    for drop in ["floor -1", "void"] {
        assert!(brink(drop) > 1.5 * brink("floor -.3"), "{drop}");
    }
}

#[test]
fn stairs_that_rise_above_the_eye_show_as_light_edges() {
    let steps =
        (1..=6).map(|step| format!("{step}: floor {:.1}\n", 0.3 * step as f32)).collect::<Vec<_>>().concat();
    let grid = format!("{0}@..123456\n{0}", "...123456\n".repeat(3));
    let frame = still(&empty_handed(&format!("everywhere: ceiling 5\n{steps}{grid}")));
    let rows: Vec<f32> = (12..25).map(|row| shown(&frame, 70..90, row..row + 1)).collect();
    let edges = rows.windows(2).filter(|pair| pair[0] > 1.25 * pair[1]).count();
    assert!(edges >= 3, "{rows:?}");
}

#[test]
fn rails_run_the_way_that_their_neighbours_do() {
    let view = |drawing: &str, angle: f32| {
        let mut game = empty_handed(&format!("=: rails\n@: start, rails\n{drawing}"));
        game.scene_mut().player.stance.angle = angle;
        still(&game)
    };
    for frame in [view("@=====", 0.0), view("@\n=\n=\n=\n=\n=", std::f32::consts::FRAC_PI_2)] {
        let [rail, between] = [66..69, 78..82].map(|columns| shown(&frame, columns, 44..48));
        assert!(rail > 1.3 * between, "{rail} {between}\n{frame}");
    }
}

#[test]
fn water_mirrors_the_moon_and_a_fire() {
    let pond = |shore: &str| {
        let row = format!("{}.\n", "~".repeat(8)).repeat(6);
        let settings = "theme: ruins\neverywhere: sky, roof 1\n~: water\nB: brazier\n@: start, water";
        still(&empty_handed(&format!("{settings}\n{row}@~~~~~~~{shore}\n{row}")))
    };
    let dark = pond(".");
    assert!(shown(&dark, 28..40, 40..44) > 1.5 * shown(&dark, 120..132, 40..44), "{dark}");
    let glints = |frame: &Frame| {
        frame.rows[31..38].as_flattened().iter().filter(|&&glyph| redness(glyph) > 0.2).count()
    };
    assert!(glints(&dark) == 0 && glints(&pond("B")) > 10);
}

#[test]
fn stained_glass_and_burning_ground_throw_light() {
    let plain = empty_handed(&open_hall("@....."));
    let (mut glazed, mut burning) = (empty_handed(&open_hall("@.....")), empty_handed(&open_hall("@.....")));
    let start = plain.scene().level.start;
    glazed.scene_mut().level.tiles[start + Cell::X * 5] = crate::world::tile::Tile::Wall;
    glazed.scene_mut().level.props[start + Cell::X * 5] = Some(Prop::Window);
    burning.scene_mut().level.terrain[start + Cell::ONE].ground = Ground::Fire;
    let floor = |game: &Game| shown(&still(game), 70..90, 40..46);
    assert!(floor(&glazed) > 1.2 * floor(&plain) && floor(&burning) > 1.2 * floor(&plain));
}

#[test]
fn a_secret_door_differs_from_the_wall_but_is_no_brighter_and_has_no_colour_of_its_own() {
    let [wall, door] = ['#', '?'].map(|tile| still(&empty_handed(&format!("...#.\n@..{tile}.\n...#."))));
    let [plain, secret] = [&wall, &door].map(|frame| shown(frame, 62..98, 12..38));
    assert!(differences(&wall, &door) > 200 && (0.8..1.05).contains(&(secret / plain)), "{secret} {plain}");
    assert!(door.rows[12..38].iter().all(|row| row[62..98].iter().all(|&glyph| redness(glyph) > 0.0)));
}

#[test]
fn a_level_that_changes_is_lit_as_if_it_had_been_so_from_the_start_and_nothing_is_allocated() {
    let mut game = empty_handed(&format!("t: torch\n{}", open_hall("@...t.").replacen("..", ".t", 1)));
    let mut renderer = Renderer::new(Look::Lit);
    let before = renderer.draw(&game).clone();
    let scene = game.scene_mut();
    let cell = scene.level.start + Cell::new(3, 1);
    scene.level.terrain[cell].floor = Height(60);
    let position = cell.as_vec2().extend(1.0);
    scene.level.lights[1] = Light { position, colour: [40, 255, 40], reach: 6.0, fixture: None };
    scene.revision += 1;
    assert_eq!(allocation_counter::measure(|| _ = renderer.draw(&game)).count_total, 0);
    assert!(differences(renderer.frame(), &before) > 2000);
    assert_eq!(renderer.frame(), &still(&game));
}

#[test]
fn the_collapse_shakes_the_view_unless_the_shot_is_calm() {
    let mut game = game("@...");
    game.scene_mut().tremor = 1.0;
    let sway = |reduced_motion| {
        let horizons = (0..10).map(|tenth| FrameParams {
            reduced_motion,
            tour: Some(tenth as f32 * 0.03),
            ..FrameParams::default()
        });
        horizons.map(|params| head_bob::of_head(game.scene(), params).abs()).fold(0.0, f32::max)
    };
    assert!(sway(false) > 0.4 && sway(true) == 0.0);
}
