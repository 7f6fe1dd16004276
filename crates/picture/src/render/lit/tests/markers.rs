//! What tells a creature's state, and what must be seen in a crowd.

use super::blows::{LOW, cells_where, drawn, effects_in, enemy_cells};
use super::*;
use crate::game::creature::{Creature, Pose};
use crate::game::event::Cause;
use crate::game::sketch;
use crate::game::twist::Twist;
use crate::render::Painter;
use crate::render::ink::Ink;

fn hall(line: &str) -> Game {
    let mut game = sketch::abyss(&format!("everywhere: ceiling 6\nw: warden\n{}", open_hall(line)));
    let scene = game.scene_mut();
    (scene.held, scene.tick) = (None, 100);
    scene.creatures.iter_mut().for_each(|creature| creature.pose = Pose::Active);
    game
}

fn mean_colour(renderer: &Renderer, cells: &[(usize, usize)]) -> Vec3 {
    cells.iter().map(|&(x, y)| rgb(renderer.frame().rows[y][x].ink.colour())).sum::<Vec3>()
        / cells.len() as f32
}

#[test]
fn a_wind_up_has_a_yellow_rim_and_keeps_its_own_hue() {
    for letter in ['B', 'c', 'r', 'a'] {
        let [calm, wound] = [Pose::Active, Pose::WindUp].map(|pose| {
            let mut game = hall(&format!("@..{letter}.."));
            game.scene_mut().creatures[0].adopt(pose, 72, 30);
            drawn(&game, LOW)
        });
        assert!(effects_in(&calm, Ink::YELLOW).is_empty() && effects_in(&wound, Ink::YELLOW).len() > 25);
        let [before, after] = [calm, wound].map(|it| mean_colour(&it, &enemy_cells(&it)).normalize());
        let gold = rgb(0xffd23f).normalize();
        assert!(2.0 * after.distance(before) < after.distance(gold), "{letter}: {before} {after}");
    }
}

#[test]
fn a_ward_and_an_aura_are_thin_and_cover_no_creature() {
    let changes: [fn(&mut Creature); 2] = [|it| it.shielded_until = 999, |it| it.twist = Some(Twist::Swift)];
    for change in changes {
        let mut game = hall("@..r.B..");
        game.scene_mut().creatures.iter_mut().for_each(change);
        let renderer = drawn(&game, LOW);
        let marker = cells_where(|x, y| renderer.layers[Layer::Effects].rows[y][x] != Glyph::CLEAR);
        let bodies = enemy_cells(&renderer);
        assert!(marker.len() > 20 && 2 * marker.len() < bodies.len(), "{}", renderer.frame());
        assert!(!marker.iter().any(|cell| bodies.contains(cell)));
    }
}

#[test]
fn a_boss_behind_its_court_has_a_crown_and_an_edge_that_shows_through() {
    let signs = |line| {
        let renderer = drawn(&hall(line), LOW);
        let edge = renderer.layers[Layer::Effects].to_string().matches('▒').count();
        [!effects_in(&renderer, Ink::WHITE).is_empty(), edge > 15]
    };
    assert_eq!(["@......w.", "@.B....w.", "@.B..#.w."].map(signs), [[false; 2], [true; 2], [false; 2]]);
}

#[test]
fn the_ring_of_a_mark_shows_through_a_creature_but_not_through_a_wall() {
    let ring = |line| {
        let mut game = hall(line);
        let scene = game.scene_mut();
        scene.telegraph(Cause::Rubble, scene.player.position() + Vec2::X * 5.0, 0.8, 1, 60);
        effects_in(&drawn(&game, LOW), Ink::RED).len()
    };
    let [open, crowded, walled] = ["@.......", "@.B.....", "@.B#...."].map(ring);
    assert!(open > 30 && 2 * crowded > open && walled == 0, "{open} {crowded} {walled}");
}

#[test]
fn a_mark_lies_on_the_ground_and_does_not_climb_a_wall() {
    let mut game = hall("@...#");
    let showing = |game: &Game, wanted: fn(Owner) -> bool| {
        let Painter::Lit(lit) = drawn(game, LOW).painter else { unreachable!() };
        cells_where(|column, row| wanted(lit.owner_at(column, row)))
    };
    let wall = showing(&game, Owner::is_upright);
    let scene = game.scene_mut();
    scene.telegraph(Cause::Rubble, scene.player.position() + Vec2::X * 3.3, 0.9, 1, 60);
    let marked = showing(&game, |owner| owner == Owner::Hazard);
    assert!(marked.len() > 30 && marked.iter().all(|cell| !wall.contains(cell)));
}

#[test]
fn an_elite_of_which_only_a_speck_shows_has_no_label() {
    let is_labelled = [2, 17].map(|distance| {
        let mut game = hall(&format!("@{}r.", ".".repeat(distance)));
        game.scene_mut().creatures[0].twist = Some(Twist::Swift);
        still(&game).to_string().contains("SWIFT")
    });
    assert_eq!(is_labelled, [true, false]);
}

#[test]
fn the_red_rim_of_a_wound_leaves_an_enemy_its_colours() {
    let mut game = hall("@..B..");
    let player = &mut game.scene_mut().player;
    (player.stance.angle, player.hurt_from) = (0.62, player.position() + Vec2::from_angle(0.62));
    let before = drawn(&game, FrameParams::STILL);
    // The shake is over, and the rim is still at its widest.
    game.scene_mut().player.hurt_at = Some(100 - seconds(0.3));
    let (after, body) = (drawn(&game, FrameParams::STILL), enemy_cells(&before));
    assert!(body.iter().filter(|cell| cell.0 < 10).count() > 30);
    assert!(mean_colour(&before, &body).distance(mean_colour(&after, &body)) < 0.05);
    assert!(mean_colour(&before, &[(159, 0)]).distance(mean_colour(&after, &[(159, 0)])) > 0.2);
}
