//! A moving view must not boil, and a still one must be still.

use super::*;

const LIVE: FrameParams =
    FrameParams { blend: Some(1.0), reduced_motion: true, runs: *RUNS.start(), ..FrameParams::STILL };
const SETTLING_FRAMES: usize = 30;
const FRAMES: usize = 40;

/// The mean shares of cells that change colour, and glyph, from one frame to the next.
fn change_while(params: FrameParams, mut act: impl FnMut(&mut Game)) -> [f32; 2] {
    let (mut changes, depths) = ([0; 2], [1, 4, 6, 8, 9]);
    for depth in depths {
        let (mut game, mut renderer) = (Game::descent("ash", depth), Renderer::new(Look::Lit));
        let mut before = Frame::default();
        for frame in 0..SETTLING_FRAMES + FRAMES {
            act(&mut game);
            let after = renderer.draw_with(&game, params);
            for (a, b) in before
                .rows
                .as_flattened()
                .iter()
                .zip(after.rows.as_flattened())
                .filter(|_| frame >= SETTLING_FRAMES)
            {
                changes = [
                    changes[0] + usize::from(a.ink != b.ink),
                    changes[1] + usize::from(a.character != b.character),
                ];
            }
            before.clone_from(after);
        }
    }
    changes.map(|count| count as f32 / (depths.len() * FRAMES * ROWS * 160) as f32)
}

/// A twentieth of walking pace, and a twentieth of the keys' turn.
fn creep(game: &mut Game) {
    let stance = &mut game.scene_mut().player.stance;
    stance.position += stance.facing() * 0.003;
    stance.angle += 0.002;
}

#[test]
fn a_still_view_is_exactly_still() {
    assert_eq!(change_while(LIVE, |_| {}), [0.0; 2]);
}

#[test]
fn under_a_slow_creep_few_cells_change_colour() {
    let (live, stills) =
        (change_while(LIVE, creep), change_while(FrameParams { blend: None, ..LIVE }, creep));
    println!("colours and glyphs that change in a frame: {live:?}; with no memory of the last: {stills:?}");
    assert!(live[0] < 0.02 && live[1] < 0.12 && live[0] < stills[0] / 3.0, "{live:?} {stills:?}");
}

#[test]
fn a_frame_spends_about_the_runs_that_it_is_given() {
    let budgets = [*RUNS.start(), 450, *RUNS.end()];
    let spans = budgets.map(|runs| {
        let (game, mut renderer) = (Game::descent("ash", 8), Renderer::new(Look::Lit));
        (0..SETTLING_FRAMES).for_each(|_| renderer.draw_layers(&game, FrameParams { runs, ..LIVE }));
        crate::html::HtmlEncoder::default()
            .encode(renderer.layer_if_changed(Layer::World).unwrap())
            .matches("<span")
            .count() as f32
    });
    for (spans, runs) in spans.into_iter().zip(budgets) {
        assert!((0.8..=1.03).contains(&(spans / runs as f32)), "{spans} of {runs}");
    }
}

#[test]
fn a_far_wall_does_not_shimmer() {
    let mut game = game(&format!("{0}@{1}\n{0}", format!("{}\n", ".".repeat(13)).repeat(12), ".".repeat(12)));
    let mut renderer = Renderer::new(Look::Lit);
    let mut wall = |game: &Game| renderer.draw_with(game, LIVE).rows[22..27].concat();
    let before = wall(&game);
    game.scene_mut().player.stance.position.y += 0.01;
    let changed = before.iter().zip(wall(&game)).filter(|(a, b)| **a != *b).count();
    assert!(changed < before.len() / 10, "{changed} cells changed");
}

#[test]
fn a_calm_shot_has_no_bob_or_shake_or_flash() {
    let reduced_motion = FrameParams { reduced_motion: true, blend: Some(1.0), ..FrameParams::default() };
    let mut game = game("@.......");
    game.hold(&[Action::Forward], 12);
    game.scene_mut().player.hurt_from = glam::Vec2::new(9.0, 0.5);
    let unhurt = shoot(&game, reduced_motion);
    game.scene_mut().player.hurt_at = Some(11);
    assert_eq!(
        (head_bob::of_head(game.scene(), reduced_motion), shoot(&game, reduced_motion)),
        (0.0, unhurt)
    );
    assert!(head_bob::of_head(game.scene(), FrameParams::default()).abs() > 0.5);
}
