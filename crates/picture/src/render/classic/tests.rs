use super::*;
use crate::game::Game;
use crate::game::sketch::game;
use crate::render::{Look, Renderer};

fn frame_of(game: &Game) -> Frame {
    Renderer::new(Look::Classic).draw(game).clone()
}

fn wall_heights(frame: &Frame) -> Vec<usize> {
    (0..COLUMNS).map(|column| frame.rows.iter().filter(|row| row[column].character == WALL).count()).collect()
}

/// An open hall whose east wall is `distance` cells from the player's own cell.
fn hall(distance: usize) -> Game {
    let side = format!("{}\n", ".".repeat(distance + 1)).repeat(20);
    game(&format!("{side}@{}\n{side}", ".".repeat(distance)))
}

#[test]
fn a_frame_is_fifty_lines_of_160_characters() {
    let text = frame_of(&Game::descent("ember", 1)).to_string();
    assert_eq!(text.split('\n').map(|line| line.chars().count()).collect::<Vec<_>>(), [160; 50]);
}

#[test]
fn a_flat_wall_is_flat() {
    let frame = frame_of(&hall(12));
    for column in (0..COLUMNS).step_by(8) {
        let picture = "
            |········|
            |████████|
            |████████|
            |████████|
            |████████|
            |░░░░░░░░|";
        frame.assert_shows(column, 22, picture);
    }
}

#[test]
fn a_cube_looks_like_a_cube() {
    let side = format!("{}\n", ".".repeat(30)).repeat(30);
    let heights = wall_heights(&frame_of(&game(&format!("{side}@..#{}\n{side}", ".".repeat(26)))));
    let width = heights.iter().filter(|&&height| height > 0).count();
    assert_eq!((width, heights[80]), (40, 20), "cells are twice as high as wide");
}

#[test]
fn a_long_wall_at_an_angle_has_a_straight_edge() {
    let mut game = hall(3);
    game.scene_mut().player.stance.angle = 0.5;
    let heights = wall_heights(&frame_of(&game));
    let (first, last) = (heights[0] as f32, heights[159] as f32);
    assert!(first - last > 8.0);
    for (column, &height) in heights.iter().enumerate() {
        let straight = first + (last - first) * column as f32 / 159.0;
        assert!((height as f32 - straight).abs() <= 2.0, "column {column}");
    }
}

#[test]
fn walls_have_nine_shades_and_end_at_a_depth_of_twenty() {
    let middle = |distance| frame_of(&hall(distance)).rows[25][80];
    let mut shades: Vec<u32> = (0..20).map(|distance| middle(distance).ink.colour()).collect();
    shades.dedup();
    assert_eq!((shades.len(), shades[0], shades[8]), (9, 0xe8e8e8, 0x0a0a0a));
    assert!(shades.is_sorted_by(|near, far| near > far));
    assert_eq!((middle(19).character, middle(20).character), (WALL, FLOOR));
}

#[test]
fn the_floor_and_ceiling_each_have_four_steps() {
    let frame = frame_of(&hall(25));
    for (half, glyph) in frame.rows.chunks(25).zip(['·', '░']) {
        let mut cells: Vec<Glyph> = half.iter().map(|row| row[80]).collect();
        cells.dedup();
        assert_eq!(cells.iter().map(|cell| cell.character).collect::<Vec<_>>(), [glyph; 4]);
    }
}

#[test]
fn a_half_hidden_sprite_is_cut_at_the_edge_of_the_wall() {
    // The eye and the skull are both in line with the wall's northern edge.
    let mut game = game(
        "........
         @....s..
         ...#....",
    );
    game.scene_mut().player.stance.position.y = 2.0;
    game.scene_mut().creatures[0].position.y = 2.0;
    let picture = "
        |········████████|
        |████████████████|
        |█████☠☠☠████████|
        |███☠☠☠☠☠████████|
        |███☠   ☠████████|
        |████☠☠☠☠████████|
        |█████☠☠☠████████|
        |░░░░░░░░████████|";
    frame_of(&game).assert_shows(72, 21, picture);
}

#[test]
fn a_near_sprite_covers_a_far_one_and_is_larger() {
    let count = |drawing, glyph| frame_of(&game(drawing)).to_string().matches(glyph).count();
    assert!(count("@.s..", '☠') > 3 * count("@...s", '☠'));
    assert_eq!(count("@.s..>", '☠'), count("@.s...", '☠'));
    assert!(count("@.s..>", '◊') < count("@....>", '◊') / 2);
}

#[test]
fn health_and_treasure_differ_in_plain_text_at_every_distance() {
    for distance in 1..19 {
        let text = |item| frame_of(&game(&format!("@{}{item}", ".".repeat(distance)))).to_string();
        assert!(text('h').contains('♦') && text('$').contains('♦'));
        assert_ne!(text('h'), text('$'));
    }
}

#[test]
fn brightness_lightens_the_walls_the_floor_and_the_ceiling_and_changes_no_glyph() {
    let game = hall(5);
    let frames = [-0.3, 0.0, 0.3, 0.8].map(|extra_light| {
        let params = FrameParams { extra_light, ..FrameParams::default() };
        Renderer::new(Look::Classic).draw_with(&game, params).clone()
    });
    for character in [WALL, FLOOR, CEILING] {
        let light = frames.each_ref().map(|frame| {
            let glyphs = frame.rows.iter().flatten().filter(|glyph| glyph.character == character);
            glyphs.map(|glyph| glyph.ink.colour() & 0xff).sum::<u32>()
        });
        assert!(light.is_sorted_by(|a, b| a < b), "{character}: {light:?}");
    }
    assert!(frames.iter().all(|frame| frame.to_string() == frame_of(&game).to_string()));
}
