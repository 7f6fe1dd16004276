//! Walls, heights and light.

use std::collections::BTreeSet;

use super::*;
use crate::cub::{self, Surface, Texture};
use crate::world::theme::Theme;

#[test]
fn faces_that_meet_at_a_corner_differ_in_brightness_and_each_darkens_toward_it() {
    let mut game = empty_handed("theme: ossuary\n@..\n...\n...");
    game.scene_mut().player.stance.angle = std::f32::consts::FRAC_PI_4;
    game.scene_mut().level.depth = 3;
    let frame = still(&game);
    let [east, east_end, south_end, south] =
        [60..70, 78..80, 80..82, 90..100].map(|columns| shown(&frame, columns, 18..30));
    assert!(south > 1.3 * east, "{east} {south}");
    assert!(east_end < 0.9 * east && south_end < 0.9 * south, "{east} {east_end} {south_end} {south}");
}

#[test]
fn each_theme_has_its_own_colours_and_is_bright_enough_to_see_by() {
    let inks = [1, 3, 5, 7, 9].map(|depth| {
        let mut game =
            game(&format!("{0}@{1}\n{0}", format!("{}\n", ".".repeat(16)).repeat(15), ".".repeat(15)));
        game.scene_mut().level.theme = Theme::Scenery(crate::world::bsp::scenery_at(depth));
        let row = still(&game).rows[24];
        let is_seen = |glyph: &Glyph| rgb(glyph.ink.colour()).max_element() > 0.14;
        assert!(row[40..120].iter().all(is_seen), "a wall fifteen cells off, at depth {depth}");
        row[80].ink.colour()
    });
    assert_eq!(BTreeSet::from(inks).len(), 5, "{inks:x?}");
}

#[test]
fn a_wall_at_hand_is_not_one_letter_over_and_over() {
    for (depth, angle) in [1, 3, 5, 7, 9].into_iter().flat_map(|depth| [(depth, 0.0), (depth, 1.57)]) {
        let mut game = empty_handed("L: light ffffff\nL.\n.@");
        game.scene_mut().level.theme = Theme::Scenery(crate::world::bsp::scenery_at(depth));
        game.scene_mut().player.stance.angle = angle;
        let text = still(&game).to_string();
        let letters: BTreeSet<char> = text.chars().collect();
        let commonest = letters.iter().map(|&one| text.matches(one).count()).max();
        assert!(commonest < Some(text.chars().count() / 2), "{commonest:?} at depth {depth}:\n{text}");
    }
}

#[test]
fn a_pool_of_light_fades_over_the_floor_with_no_step() {
    let frame = still(&empty_handed(&format!(
        "everywhere: carpet, ceiling 3\nL: light ffffff\n{}",
        open_hall("@.L.........").replace(".L.", "...").replacen("..", ".L", 1)
    )));
    // Each block spans a whole repeat of the carpet's pattern.
    let blocks: Vec<f32> =
        (0..120).step_by(4).map(|first| shown(&frame, first..first + 40, 33..40)).collect();
    let steepest = blocks.windows(2).map(|pair| (pair[0] / pair[1]).ln().abs()).fold(0.0, f32::max);
    assert!(blocks[0] > 1.2 * blocks[blocks.len() - 1] && steepest < 0.06, "{blocks:?}");
}

#[test]
fn an_ember_and_a_blast_light_what_they_pass() {
    let hall = || empty_handed(&format!("@{}", ".".repeat(12)));
    let wall = |game: &Game| shown(&still(game), 60..72, 20..28);
    let (mut thrown, mut blasted) = (hall(), hall());
    thrown.hold(&[Action::Cast], 16);
    blasted.scene_mut().raise(crate::game::effect::EffectKind::Blast, Vec2::new(5.5, 0.5));
    assert!(wall(&thrown) > 1.2 * wall(&hall()) && wall(&blasted) > 1.2 * wall(&hall()));
}

#[test]
fn a_tower_forty_cells_off_is_seen_over_a_near_wall() {
    let view = |height: u32| {
        still(&empty_handed(&format!(
            "everywhere: sky, roof 1\nT: wall, roof {height}\n@....#{}T",
            ".".repeat(34)
        )))
    };
    let (low, tall) = (view(1), view(12));
    assert!((12..20).all(|row| low.rows[row][80].character != tall.rows[row][80].character), "{tall}");
}

#[test]
fn water_and_lava_move_and_firm_ground_does_not() {
    for (ground, moves) in [("water", true), ("lava", true), ("firm", false)] {
        let mut game = empty_handed(&format!("everywhere: {ground}\n{}", open_hall("@.....")));
        let before = still(&game);
        game.hold(&[], 30);
        assert_eq!(differences(&before, &still(&game)) > 0, moves, "{ground}");
    }
}

#[test]
fn looking_up_moves_the_view_down_and_a_wider_cell_sees_more_to_the_sides() {
    let mut game =
        game(&format!("W: wall, says here\n{}", open_hall("@.....").replacen("......", ".....W", 1)));
    let place = |game: &Game, cell_aspect| {
        let text = shoot(game, FrameParams { cell_aspect, ..FrameParams::default() }).to_string();
        text.lines()
            .zip(0..)
            .find_map(|(line, row)| Some((line[..line.find("here")?].chars().count(), row)))
            .unwrap()
    };
    let (level, wide) = (place(&game, None), place(&game, Some(1.5)));
    assert!(wide.0 > level.0 + 10 && wide.1 == level.1, "{level:?} {wide:?}");
    game.hold(&[Action::LookUp], 10);
    assert_eq!(place(&game, None), (level.0, level.1 + 11));
}

#[test]
fn one_renderer_can_draw_several_games() {
    let mut renderer = Renderer::new(Look::Lit);
    for game in
        [Game::hunt("a"), Game::hunt("b"), Game::map(cub::samples::sample("keep")), Game::descent("a", 1)]
    {
        assert_eq!(renderer.draw(&game), &still(&game));
    }
}

#[test]
fn an_asymmetric_texture_reads_correctly_on_all_four_faces() {
    let surfaces = [('N', Surface::North), ('S', Surface::South), ('W', Surface::West), ('E', Surface::East)];
    for (letter, surface) in surfaces {
        let xpm = r#"/* XPM */ "2 2 4 1" "r c red" "g c green" "b c blue" "w c white" "rg" "bw""#;
        let mut map = cub::samples::with_grid(&format!("11111\n10001\n10{letter}01\n10001\n11111"));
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
        still(&Game::map(cub::samples::with_grid(&format!("111\n1{letter}1\n111")))).rows[20][70].ink.colour()
    });
    assert_eq!(BTreeSet::from(colours).len(), 4);
}

#[test]
fn the_light_of_the_largest_level_takes_memory_in_proportion_to_its_cells() {
    let [smaller, largest] = [180, 256].map(|side: usize| {
        let game = game(&format!("{}\n", ".".repeat(side)).repeat(side).replacen('.', "@", 1));
        let mut renderer = Renderer::new(Look::Lit);
        renderer.draw(&crate::game::sketch::game("@."));
        allocation_counter::measure(|| _ = renderer.draw(&game)).bytes_max as usize / (side * side)
    });
    assert!(smaller.max(largest) < 600, "{smaller} and {largest} bytes a cell");
}
