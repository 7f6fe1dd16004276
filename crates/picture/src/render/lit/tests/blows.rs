//! Hits, wounds, deaths and parries.

use super::*;
use crate::game::creature::Pose;
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::sketch;
use crate::html::HtmlEncoder;

use crate::render::ink::Ink;
use crate::render::{Content, Painter};

pub const LOW: FrameParams = FrameParams { runs: *RUNS.start(), ..FrameParams::STILL };
const CALM: FrameParams = FrameParams { reduced_motion: true, ..FrameParams::STILL };

/// The columns and the rows of the cells that are `wanted`.
pub fn cells_where(wanted: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
    (0..ROWS)
        .flat_map(|row| (0..160).map(move |column| (column, row)))
        .filter(|&(x, y)| wanted(x, y))
        .collect()
}

pub fn drawn(game: &Game, params: FrameParams) -> Renderer {
    let mut renderer = Renderer::new(Look::Lit);
    renderer.draw_with(game, params);
    renderer
}

pub fn effects_in(renderer: &Renderer, ink: Ink) -> Vec<(usize, usize)> {
    cells_where(|x, y| renderer.layers[Layer::Effects].rows[y][x].ink == ink)
}

pub fn enemy_cells(renderer: &Renderer) -> Vec<(usize, usize)> {
    cells_where(|x, y| matches!(renderer.content_at(x, y), Content::Enemy { .. }))
}

fn letters_of(name: &str, frame: &Frame) -> Vec<(usize, usize)> {
    cells_where(|x, y| name.contains(frame.rows[y][x].character))
}

/// It is at the length of a sword, and stands still.
fn duel(letter: char) -> Game {
    let mut game =
        sketch::abyss(&format!("everywhere: ceiling 3\n{}", open_hall(&format!("@.{letter}......."))));
    let scene = game.scene_mut();
    scene.player.stance.position.x += 0.8;
    scene.creatures[0].adopt(Pose::Open, 0, 1000);
    scene.creatures[0].mind.hunting = true;
    game.hold(&[], seconds(1.0));
    game
}

fn strike(game: &mut Game) {
    game.hold(&[Action::Interact], 1);
    sketch::until(game, &[], |event| matches!(event, EventKind::Struck { .. } | EventKind::Killed { .. }));
}

fn killed(letter: char) -> Game {
    let mut game = duel(letter);
    game.scene_mut().creatures[0].hp = 1;
    strike(&mut game);
    game
}

#[test]
fn the_layer_of_effects_is_empty_and_unchanged_until_something_happens_and_costs_few_spans() {
    let (mut game, mut renderer) = (duel('c'), Renderer::new(Look::Lit));
    let mut html = |game: &Game| {
        renderer.draw_layers(game, LOW);
        let layer = renderer.layer_if_changed(Layer::Effects);
        layer.map(|layer| HtmlEncoder::default().encode_layer(layer).to_owned())
    };
    assert_eq!(html(&game), None);
    strike(&mut game);
    game.hold(&[], 16);
    let spray = html(&game).unwrap();
    assert!(spray.matches(['C', 'U', 'L', 'T', 'I', 'S']).count() > 25, "{spray}");
    assert_eq!(spray.matches("<span").count(), 1);
    game.hold(&[], seconds(1.0));
    assert_eq!([html(&game), html(&game)], [Some(String::new()), None]);
}

#[test]
fn a_hit_whitens_the_body_and_cuts_across_it_and_the_trail_covers_none_of_it() {
    let mut game = duel('c');
    strike(&mut game);
    let (trail, cut) = [Ink::WHITE, Ink::RED].map(|ink| effects_in(&drawn(&game, LOW), ink)).into();
    // Without the hand, the frame tells what each cell shows.
    game.scene_mut().held = None;
    let share_of_white = |params| {
        let renderer = drawn(&game, params);
        let body = enemy_cells(&renderer);
        let is_white =
            |&&(x, y): &&(usize, usize)| rgb(renderer.layers[Layer::World].rows[y][x].ink.colour()).y > 0.7;
        body.iter().filter(is_white).count() as f32 / body.len() as f32
    };
    let shares = [LOW, CALM].map(share_of_white);
    assert!(shares[0] > 0.7 && shares[1] < 0.3, "{shares:?}");
    let body = enemy_cells(&drawn(&game, LOW));
    assert!(trail.len() > 40 && !trail.iter().any(|cell| body.contains(cell)));
    assert!(cut.iter().filter(|cell| body.contains(cell)).count() > 15);
}

#[test]
fn a_hurt_creature_changes_its_pose_unless_it_is_attacking() {
    let moved = |pose, params| {
        let [before, after] = [None, Some(seconds(1.0) - 9)].map(|hurt_at| {
            let mut game = duel('c');
            let scene = game.scene_mut();
            (scene.held, scene.creatures[0].pose, scene.creatures[0].hurt_at) = (None, pose, hurt_at);
            enemy_cells(&drawn(&game, params))
        });
        after.iter().filter(|cell| !before.contains(cell)).count()
    };
    assert!(moved(Pose::Active, CALM) > 50 && moved(Pose::WindUp, LOW) > 50);
    assert_eq!(moved(Pose::WindUp, CALM), 0);
}

#[test]
fn holes_grow_as_health_is_lost_and_leave_most_of_the_body() {
    for (letter, params) in "crsBN".chars().flat_map(|letter| [(letter, LOW), (letter, CALM)]) {
        let left = [8, 5, 1].map(|eighths| {
            let mut game = duel(letter);
            let scene = game.scene_mut();
            (scene.held, scene.creatures[0].pose) = (None, Pose::Active);
            scene.creatures[0].hp = (scene.creatures[0].hp * eighths).div_ceil(8);
            enemy_cells(&drawn(&game, params)).len()
        });
        assert!(left[0] > left[1] && left[1] > left[2] && 3 * left[2] > 2 * left[0], "{letter}: {left:?}");
    }
}

#[test]
fn a_kill_flashes_the_body_where_it_was_drawn_and_then_bursts_it() {
    let mut alive = duel('c');
    alive.scene_mut().held = None;
    let (body, mut game) = (enemy_cells(&drawn(&alive, LOW)), killed('c'));
    game.scene_mut().held = None;
    let flash = effects_in(&drawn(&game, LOW), Ink::WHITE);
    assert!(10 * body.iter().filter(|cell| flash.contains(cell)).count() > 7 * body.len());
    assert!(2 * flash.len() < 3 * body.len());
    assert!(4 * effects_in(&drawn(&game, CALM), Ink::WHITE).len() < flash.len());
    game.hold(&[], 10);
    assert!(letters_of("CULTIS", &drawn(&game, LOW).layers[Layer::Effects]).len() > 100);
}

#[test]
fn a_death_does_not_flash_within_a_third_of_a_second_of_another() {
    let flash_after = |ticks| {
        let mut game = sketch::abyss(&open_hall("@....."));
        game.scene_mut().held = None;
        let (death, eye) =
            (EffectKind::Death(crate::game::bestiary::CreatureKind::Brute), game.scene().player.position());
        game.scene_mut().raise(death, eye - Vec2::X);
        game.hold(&[], ticks);
        game.scene_mut().raise(death, eye + Vec2::X * 2.0);
        effects_in(&drawn(&game, LOW), Ink::WHITE).len()
    };
    let [soon, later] = [seconds(0.3), seconds(0.35)].map(flash_after);
    assert!(4 * soon < later, "{soon} {later}");
}

#[test]
fn a_heap_stays_and_is_seen_across_a_room_and_is_no_enemy() {
    let mut game = killed('c');
    game.hold(&[], seconds(20.0));
    (game.scene_mut().held, game.scene_mut().items) = (None, Vec::new());
    for (distance, least) in [(2.0, 100), (8.0, 12)] {
        game.scene_mut().remains[0].position = game.scene().player.position() + Vec2::X * distance;
        let renderer = drawn(&game, LOW);
        let mut heap = letters_of("CULTIScultis", renderer.frame());
        heap.retain(|&(x, y)| renderer.content_at(x, y) == Content::Other);
        let width = |row| heap.iter().filter(|cell| cell.1 == row).count();
        assert!(heap.len() > least && enemy_cells(&renderer).is_empty(), "{}", renderer.frame());
        assert!(
            heap[0].1 > ROWS / 2 && 2 * width(heap[0].1) < width(heap[heap.len() - 1].1),
            "{}",
            renderer.frame()
        );
    }
}

#[test]
fn a_heap_hides_none_of_the_loot_that_lies_on_it() {
    let mut game = sketch::abyss(&open_hall("@..$.c"));
    let scene = game.scene_mut();
    let dead =
        crate::game::creature::Creature { position: scene.items[0].position, ..scene.creatures.remove(0) };
    scene.held = None;
    let loot = |game: &Game| {
        let Painter::Lit(lit) = drawn(game, LOW).painter else { unreachable!() };
        cells_where(|x, y| matches!(lit.owner_at(x, y), Owner::Subject(_)))
    };
    let bare = loot(&game);
    game.scene_mut().leave_remains(&dead);
    game.scene_mut().tick += seconds(1.0);
    let mut without = game.copy();
    without.scene_mut().remains.clear();
    assert!(!bare.is_empty() && loot(&game) == loot(&without) && still(&game) != still(&without));
}

#[test]
fn a_parry_throws_rays_from_the_blade_over_the_view_and_is_small_with_reduced_motion() {
    let mut game = sketch::abyss(&open_hall("@.N...."));
    sketch::until_wind_up(&mut game);
    game.hold(&[], sketch::first(&game).mind.pose_ends - game.scene().tick - 5);
    sketch::until(&mut game, &[Action::Guard], |event| event == EventKind::Parried);
    let width = |cells: &[(usize, usize)]| {
        cells.iter().map(|cell| cell.0).max().unwrap() - cells.iter().map(|cell| cell.0).min().unwrap()
    };
    assert!(width(&effects_in(&drawn(&game, LOW), Ink::WHITE)) > 80);
    let calm = drawn(&game, CALM);
    let star = effects_in(&calm, Ink::YELLOW);
    assert!(width(&star) < 40 && effects_in(&calm, Ink::WHITE).is_empty());
    let (x, y) = star.iter().fold((0, 0), |sum, cell| (sum.0 + cell.0, sum.1 + cell.1));
    assert_ne!(calm.layers[Layer::Hand].rows[y / star.len()][x / star.len()], Glyph::CLEAR);
}

#[test]
fn drawing_a_kill_allocates_nothing() {
    rasterise_every_pose();
    let mut renderer = Renderer::new(Look::Lit);
    let mut game = killed('c');
    renderer.draw(&game);
    for _ in 0..10 {
        game.hold(&[], 3);
        assert_eq!(allocation_counter::measure(|| _ = renderer.draw(&game)).count_total, 0);
    }
}
