use std::collections::BTreeSet;

use super::*;
use crate::cub::{self, Surface, Texture};
use crate::game::Game;
use crate::game::sketch::game;
use crate::game::time::seconds;
use crate::input::Action;
use crate::render::frame::Glyph;
use crate::render::ink::rgb;
use crate::render::{Look, Renderer};

fn shoot(game: &Game, shot: Shot) -> Frame {
    Renderer::new(Look::Lit).draw_shot(game, shot).clone()
}

fn still(game: &Game) -> Frame {
    shoot(game, Shot::default())
}

fn differences(a: &Frame, b: &Frame) -> usize {
    a.rows.as_flattened().iter().zip(b.rows.as_flattened()).filter(|(a, b)| a != b).count()
}

fn brightness(mark: Glyph) -> f32 {
    rgb(mark.ink.colour()).max_element()
}

#[test]
fn a_figure_is_drawn_near_and_is_its_symbol_from_afar() {
    let at = |distance, mark| still(&game(&format!("@{}{mark}.", ".".repeat(distance))));
    assert!(differences(&at(1, 's'), &at(1, '.')) > 200 && !at(1, 's').to_string().contains('☠'));
    for (mark, symbol) in [('s', "☠"), ('h', "♦+"), ('$', "♦$"), ('>', "◊")] {
        assert!(at(18, mark).to_string().contains(symbol), "{symbol}");
    }
}

#[test]
fn a_wall_hides_a_figure_and_the_light_of_the_exit() {
    assert_eq!(still(&game("@..#s>")), still(&game("@..#..")));
    assert!(differences(&still(&game("@...>.")), &still(&game("@....."))) > 500);
}

#[test]
fn faces_that_meet_at_a_corner_differ_in_brightness() {
    let mut game = game("@");
    game.scene_mut().player.stance.angle = std::f32::consts::FRAC_PI_4;
    let row = still(&game).rows[20];
    assert!(brightness(row[85]) > brightness(row[75]));
}

#[test]
fn each_theme_has_its_own_colours_and_is_bright_enough_to_see_by() {
    let inks = [1, 3, 5, 7, 9].map(|depth| {
        let mut game =
            game(&format!("{0}@{1}\n{0}", format!("{}\n", ".".repeat(16)).repeat(15), ".".repeat(15)));
        game.scene_mut().level.theme = Theme::Scenery(crate::world::dungeon::scenery_at(depth));
        let row = still(&game).rows[24];
        assert!(
            row[40..120].iter().all(|&mark| brightness(mark) > 0.14),
            "a wall fifteen cells off, at depth {depth}"
        );
        row[80].ink.colour()
    });
    assert_eq!(BTreeSet::from(inks).len(), 5);
}

#[test]
fn a_far_wall_does_not_shimmer() {
    let mut game = game(&format!("{0}@{1}\n{0}", format!("{}\n", ".".repeat(13)).repeat(12), ".".repeat(12)));
    let wall = |game: &Game| shoot(game, Shot { calm: true, ..Shot::default() }).rows[22..27].concat();
    let before = wall(&game);
    game.scene_mut().player.stance.position.y += 0.01;
    let changed = before.iter().zip(wall(&game)).filter(|(a, b)| **a != *b).count();
    assert!(changed < before.len() / 10, "{changed} cells changed");
}

#[test]
fn a_calm_shot_has_no_bob_or_shake_or_flash() {
    let calm = Shot { calm: true, blend: Some(1.0), ..Shot::default() };
    let mut game = game("@.......");
    game.hold(&[Action::Forward], 12);
    game.scene_mut().player.hurt_from = glam::Vec2::new(9.0, 0.5);
    let unhurt = shoot(&game, calm);
    game.scene_mut().player.hurt_at = Some(11);
    assert_eq!((sway::of_head(game.scene(), calm), shoot(&game, calm)), (0.0, unhurt));
    assert!(sway::of_head(game.scene(), Shot::default()).abs() > 0.5);
}

#[test]
fn the_sword_swings_and_comes_back() {
    let mut game = game("@....");
    let calm = Shot { calm: true, ..Shot::default() };
    let rest = shoot(&game, calm);
    game.hold(&[Action::Interact], 5);
    assert!(differences(&rest, &shoot(&game, calm)) > 150);
    game.hold(&[], seconds(0.5));
    assert!(differences(&rest, &shoot(&game, calm)) < 30);
}

#[test]
fn one_renderer_can_draw_several_games() {
    let mut renderer = Renderer::new(Look::Lit);
    for game in [Game::hunt("a"), Game::hunt("b"), Game::map(cub::sample("keep")), Game::descent("a", 1)] {
        assert_eq!(renderer.draw(&game), &still(&game));
    }
}

#[test]
fn an_asymmetric_texture_reads_correctly_on_all_four_faces() {
    let surfaces = [('N', Surface::North), ('S', Surface::South), ('W', Surface::West), ('E', Surface::East)];
    for (letter, surface) in surfaces {
        let xpm = r#"/* XPM */ "2 2 4 1" "r c red" "g c green" "b c blue" "w c white" "rg" "bw""#;
        let mut map = cub::with_grid(&format!("11111\n10001\n10{letter}01\n10001\n11111"));
        map.set_texture(surface, Texture::decode(xpm.as_bytes()).unwrap().into());
        let frame = still(&Game::map(map));
        let corners = [(17, 63), (17, 97), (33, 63), (33, 97)].map(|(row, column)| {
            rgb(frame.rows[row][column].ink.colour()).cmpgt(glam::Vec3::splat(0.4)).bitmask()
        });
        assert_eq!(corners, [0b001, 0b010, 0b100, 0b111], "facing {letter}");
    }
}

#[test]
fn each_face_with_no_texture_has_a_colour_of_its_own() {
    let colours = ['N', 'S', 'W', 'E'].map(|letter| {
        still(&Game::map(cub::with_grid(&format!("111\n1{letter}1\n111")))).rows[20][70].ink.colour()
    });
    assert_eq!(BTreeSet::from(colours).len(), 4);
}
