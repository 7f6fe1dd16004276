//! Creatures, effects and words.

use super::*;
use crate::game::creature::Pose;
use crate::game::effect::EffectKind;
use crate::render::Content;

#[test]
fn a_creature_is_written_in_its_name_when_near_and_is_its_symbol_from_afar() {
    let at = |distance, letter| {
        still(&game(&open_hall(&format!("@{}{letter}.", ".".repeat(distance))))).to_string()
    };
    for (letter, name) in
        [('s', "skull"), ('r', "rat"), ('c', "cultist"), ('B', "brute"), ('b', "bloat"), ('K', "king")]
    {
        assert!(at(1, letter).to_lowercase().matches(&name[..3]).count() >= 8, "{}", at(1, letter));
    }
    assert!(!at(1, 's').contains('☠'));
    for (letter, symbol) in [('s', "☠"), ('h', "♦+"), ('$', "♦$"), ('>', "◊")] {
        assert!(at(18, letter).contains(symbol), "{symbol}");
    }
}

#[test]
fn a_sleeping_mimic_looks_just_as_a_chest_does() {
    let frames = ['m', 'H'].map(|letter| still(&game(&format!("@.{letter}."))));
    assert_eq!(differences(&frames[0], &frames[1]), 0);
}

#[test]
fn a_prop_that_fills_the_view_hides_no_part_of_an_enemy() {
    let [behind, alone] = ["statue", "firm"].map(|word| {
        let mut game = empty_handed(&format!("everywhere: ceiling 4\nS: {word}\n{}", open_hall("@S.s.")));
        game.scene_mut().player.stance.position.x += 0.3;
        let mut renderer = Renderer::new(Look::Lit);
        let frame = renderer.draw(&game).clone();
        let is_enemy = |index| matches!(renderer.content_at(index % 160, index / 160), Content::Enemy { .. });
        ((0..160 * ROWS).filter(|&index| is_enemy(index)).count(), frame)
    });
    assert!(alone.0 > 100 && behind.0 == alone.0, "{} of {}", behind.0, alone.0);
    assert!(differences(&behind.1, &alone.1) > 2000);
}

#[test]
fn a_wall_hides_a_figure_and_the_light_of_the_exit() {
    assert_eq!(still(&game("@..#s>")), still(&game("@..#..")));
    assert!(differences(&still(&game("@...>.")), &still(&game("@....."))) > 500);
}

#[test]
fn a_near_figure_hides_the_symbol_of_a_far_one_and_the_snores_of_a_sleeper() {
    for (distance, mark) in [(16, '☠'), (7, 'Z')] {
        let is_shown = ['.', 'B'].map(|near| {
            let mut game = game(&open_hall(&format!("@.{near}{}s.", ".".repeat(distance))));
            game.scene_mut().creatures.last_mut().unwrap().pose = Pose::Asleep;
            still(&game).to_string().contains(mark)
        });
        assert_eq!(is_shown, [true, false], "{mark}");
    }
}

/// The rows in which anything of the brute shows.
fn rows_of_brute(ledge: &str, look: Look) -> Vec<usize> {
    let [with, without] = ['B', '.'].map(|letter| {
        let game = game(&format!(
            "everywhere: ceiling 4\nL: floor {ledge}\n{}",
            open_hall(&format!("@.L.{letter}."))
        ));
        Renderer::new(look).draw(&game).clone()
    });
    let is_of_brute = |glyph: &Glyph| {
        if look == Look::Lit {
            "BRUTEbrute".contains(glyph.character) && glyph.ink.blend().unwrap().wash == Wash::Solid
        } else {
            glyph.character == 'B'
        }
    };
    (0..ROWS)
        .filter(|&row| with.rows[row].iter().any(is_of_brute) && with.rows[row] != without.rows[row])
        .collect()
}

#[test]
fn a_figure_behind_a_ledge_is_cut_at_the_ledge() {
    // The top of each ledge is level with the eye, and so with the middle of the frame.
    for (look, ledge) in [(Look::Lit, ".7"), (Look::Classic, ".5")] {
        let [whole, cut] = ["0", ledge].map(|ledge| rows_of_brute(ledge, look));
        assert!(whole[0].abs_diff(cut[0]) <= 1 && whole[whole.len() - 1] >= 29, "{whole:?} {cut:?}");
        assert_eq!(cut.last(), Some(&24), "{look:?}");
    }
}

#[test]
fn a_creature_bursts_into_the_letters_of_its_name() {
    let mut game = game(&open_hall("@...."));
    let count = |game: &Game| still(game).to_string().matches(['S', 'K', 'U', 'L']).count();
    assert_eq!(count(&game), 0);
    let place = game.scene().player.position() + Vec2::X * 2.0;
    game.scene_mut().raise(EffectKind::Death(crate::game::bestiary::CreatureKind::Skull), place);
    game.hold(&[], 8);
    assert!(count(&game) > 60, "{}", still(&game));
}

#[test]
fn a_line_on_a_wall_or_a_sign_is_read_in_the_view_unless_it_is_hidden() {
    let shows = |drawing: &str, words: &str| {
        let legend =
            "W: wall, says Turn <back> now ☃\nS: sign, says A very long line that has to be broken in two";
        still(&game(&format!("{legend}\n{drawing}"))).to_string().contains(words)
    };
    assert!(shows("@..W", "Turn <back> now ▒") && !shows("@.#W", "Turn") && !shows("W..@", "Turn"));
    assert!(shows("@..S.", "A very long line") && shows("@..S.", "in two"));
}

#[test]
fn the_sword_swings_and_comes_back_and_its_layer_is_drawn_only_then() {
    let (mut game, mut renderer) = (game("@...."), Renderer::new(Look::Lit));
    let mut draw = |game: &Game| {
        let frame = renderer.draw(game).clone();
        (frame, [Layer::Hand, Layer::Minimap].map(|layer| renderer.layer_if_changed(layer).is_some()))
    };
    let (rest, _) = draw(&game);
    game.hold(&[Action::Map], 1);
    assert_eq!(draw(&game).1, [false, true]);
    game.hold(&[], 1);
    assert_eq!(draw(&game).1, [false, false]);
    game.hold(&[Action::Map], 1);
    game.hold(&[Action::Interact], 5);
    let (swung, changed) = draw(&game);
    assert!(differences(&rest, &swung) > 150 && changed == [true, true]);
    game.hold(&[], seconds(0.5));
    assert_eq!(differences(&rest, &draw(&game).0), 0);
}
