//! What Abyss stands in the view, in both looks.

use glam::Vec2;
use strum::VariantArray;

use crate::game::Game;
use crate::game::creature::{Creature, Pose};
use crate::game::event::Cause;
use crate::game::sketch;
use crate::game::twist::Twist;
use crate::game::ware::Coin;
use crate::render::billboard::Billboards;
use crate::render::camera::Camera;
use crate::render::frame::{COLUMNS, Glyph, ROWS};
use crate::render::ink::{Ink, Wash, rgb};
use crate::render::lit::Coverage;
use crate::render::subject::SpriteKind;
use crate::render::{Frame, FrameParams, Look, Renderer};
use crate::world::device::DeviceKind;
use crate::world::level::Prop;

const LOOKS: [Look; 2] = [Look::Lit, Look::Classic];

/// What `words` mean in a drawn level is `distance` cells ahead, in a high hall.
fn hall_with(words: &str, distance: usize) -> Game {
    let line = format!("@{}é...", ".".repeat(distance - 1));
    let mut game = sketch::abyss(&format!("everywhere: ceiling 6\né: {words}\n{}", sketch::arena(&line)));
    game.scene_mut().held = None;
    game
}

fn still(game: &Game, look: Look) -> Frame {
    Renderer::new(look).draw(game).clone()
}

/// The rows in which the middle of the view has other characters.
fn changed_rows(a: &Game, b: &Game, look: Look) -> Vec<usize> {
    let (a, b) = (still(a, look), still(b, look));
    let differs = |row: usize, column: usize| a.rows[row][column].character != b.rows[row][column].character;
    (0..ROWS).filter(|&row| (70..90).any(|column| differs(row, column))).collect()
}

#[test]
fn every_prop_and_device_has_a_picture_of_its_own() {
    let props =
        Prop::VARIANTS.iter().filter(|prop| !matches!(prop, Prop::Ornament | Prop::Window | Prop::Stand));
    let mut seen = vec![still(&hall_with("floor 0", 6), Look::Classic)];
    for name in props.map(<&str>::from).chain(DeviceKind::VARIANTS.iter().map(<&str>::from)) {
        let frame = still(&hall_with(&format!("{name}, ceiling 2"), 6), Look::Classic);
        assert!(!seen.contains(&frame), "{name}");
        seen.push(frame);
    }
}

#[test]
fn a_device_that_works_once_shows_that_it_is_used() {
    for name in ["lever", "beacon", "idol", "altar", "shrine"] {
        let (fresh, mut used) = (hall_with(name, 4), hall_with(name, 4));
        used.scene_mut().level.devices[0].used = true;
        assert!(LOOKS.iter().all(|&look| still(&fresh, look) != still(&used, look)), "{name}");
    }
}

#[test]
fn a_landmark_shows_from_forty_cells_and_a_lesser_prop_does_not() {
    let rows = |name| changed_rows(&hall_with(name, 40), &hall_with("floor 0", 40), Look::Lit).len();
    assert!(rows("colossus") >= 6 && rows("tree") >= 3);
    assert_eq!(rows("crates"), 0);
}

#[test]
fn a_ware_has_its_name_and_price_written_by_it_unless_they_are_hidden() {
    let mut game = hall_with("stall", 3);
    let ware = &mut game.scene_mut().wares[0];
    (ware.price, ware.coin) = (105, Coin::Hearts);
    let name = ware.goods.text().name.to_uppercase();
    let shows = |game: &Game, look| {
        let text = still(game, look).to_string();
        [text.contains(&name), text.contains(" 105♥ ")]
    };
    assert_eq!(LOOKS.map(|look| shows(&game, look)), [[true; 2]; 2]);
    let scene = game.scene_mut();
    scene.level.props[scene.wares[0].cell - glam::IVec2::X] = Some(Prop::Coffin);
    assert!(!shows(&game, Look::Lit)[1]);
}

/// The share of ink in each cell of these rows that is marked in red, after `ticks` of a telegraph that takes 60.
fn telegraph_glow(ahead: f32, ticks: u32, look: Look, rows: std::ops::Range<usize>) -> Vec<f32> {
    let mut game = hall_with("floor 0", 6);
    let scene = game.scene_mut();
    scene.telegraph(Cause::Rubble, scene.player.position() + Vec2::X * ahead, 1.0, 1, 60);
    game.hold(&[], ticks);
    let is_marked = |glyph: &&Glyph| {
        let colour = rgb(glyph.ink.colour());
        colour.x > 0.5 && colour.x > 2.0 * colour.y
    };
    still(&game, look).rows[rows]
        .as_flattened()
        .iter()
        .filter(is_marked)
        .map(|glyph| Coverage::of(glyph.character).map_or(0.0, Coverage::mean))
        .collect()
}

#[test]
fn an_telegraph_fills_until_it_lands() {
    for look in LOOKS {
        let [early, late] =
            [1, 58].map(|ticks| telegraph_glow(3.5, ticks, look, 25..ROWS).iter().sum::<f32>());
        assert!(early > 20.0 && late > early * 1.2, "{look:?} {early} {late}");
    }
}

#[test]
fn the_foot_of_the_view_shows_whether_the_player_stands_in_an_telegraph() {
    for look in LOOKS {
        let glow = |ahead| telegraph_glow(ahead, 58, look, ROWS - 3..ROWS).len();
        assert_eq!([-1.2, -0.7, 0.0, 1.2].map(glow), [0, 3 * COLUMNS, 3 * COLUMNS, 0], "{look:?}");
    }
}

#[test]
fn a_creature_is_drawn_at_its_height() {
    let top = |z| {
        let mut game = hall_with("bat", 5);
        let bat = &mut game.scene_mut().creatures[0];
        (bat.z, bat.pose) = (z, Pose::Active);
        changed_rows(&game, &hall_with("floor 0", 5), Look::Classic)[0]
    };
    assert_eq!(top(0.0) - top(1.0), 10);
}

#[test]
fn each_state_of_a_creature_looks_unlike_the_others() {
    let changes: [fn(&mut Creature); 6] = [
        |_| {},
        |it| it.frozen_until = 999,
        |it| it.burning_until = 999,
        |it| it.shielded_until = 999,
        |it| it.dying_since = Some(0),
        |it| it.twist = Some(Twist::Blinking),
    ];
    for look in LOOKS {
        let mut seen = Vec::new();
        for change in changes {
            let mut game = hall_with("knight", 4);
            game.scene_mut().tick = 100;
            change(&mut game.scene_mut().creatures[0]);
            let frame = still(&game, look);
            assert!(!seen.contains(&frame), "{look:?} {}", seen.len());
            seen.push(frame);
        }
        assert!(seen[5].to_string().contains(" BLINKING "), "{look:?}");
    }
}

#[test]
fn a_sappers_bomb_flies_from_him_to_its_mark() {
    let mut game = hall_with("sapper", 5);
    sketch::until_wind_up(&mut game);
    while game.scene().telegraphs.is_empty() {
        assert!(game.scene().tick < 600, "he never threw");
        game.hold(&[], 1);
    }
    let (from, to) = (game.scene().creatures[0].position, game.scene().telegraphs[0].position);
    game.hold(&[], 17);
    let (scene, params) = (game.scene(), FrameParams::default());
    let mut billboards = Billboards::default();
    let seen = billboards.gather(scene, &Camera::following(scene, params, 0.7), params, 20.0);
    let bomb = seen.iter().find(|billboard| billboard.subject == SpriteKind::Powder).unwrap().position;
    assert!(bomb.truncate().distance(from.midpoint(to)) < 0.2 && bomb.z > 1.0, "{bomb}");
}

#[test]
fn a_hound_faces_the_way_it_runs() {
    let running = |across: f32| {
        let mut game = hall_with("hound", 3);
        let hound = &mut game.scene_mut().creatures[0];
        (hound.pose, hound.previous) = (Pose::Active, hound.position - Vec2::Y * across);
        let frame = still(&game, Look::Classic);
        let is_of_hound = |glyph: &Glyph| glyph.ink == Ink::RED;
        // Its ear is its highest part.
        frame.rows.iter().find_map(|row| row.iter().position(is_of_hound)).unwrap()
    };
    assert!(running(-0.05) < COLUMNS / 2 && running(0.05) > COLUMNS / 2);
}

#[test]
fn the_king_is_over_two_cells_high_in_abyss() {
    let mut game = hall_with("king", 5);
    game.scene_mut().creatures[0].pose = Pose::Active;
    assert!(changed_rows(&game, &hall_with("floor 0", 5), Look::Classic).len() > 20);
}

#[test]
fn looking_round_among_a_thousand_props_and_flames_allocates_nothing() {
    crate::render::lit::rasterise_every_pose();
    let rows = format!("{}\n", "bcF".repeat(20)).repeat(15);
    let mut game =
        sketch::abyss(&format!("b: bones\nc: candles\nF: fire\n{rows}@{}\n{rows}", ".".repeat(59)));
    game.scene_mut().player.stance.angle = std::f32::consts::PI;
    for look in LOOKS {
        let mut renderer = Renderer::new(look);
        renderer.draw(&game);
        game.scene_mut().player.stance.angle -= std::f32::consts::PI;
        assert_eq!(allocation_counter::measure(|| _ = renderer.draw(&game)).count_total, 0, "{look:?}");
        game.scene_mut().player.stance.angle += std::f32::consts::PI;
    }
}

#[test]
fn a_boss_at_the_length_of_a_sword_is_seen_to_the_top_of_its_head() {
    for boss in ["warden", "abbess", "king"] {
        let mut game = hall_with(boss, 2);
        let scene = game.scene_mut();
        (scene.creatures[0].pose, scene.creatures[0].position.x) =
            (Pose::Active, scene.player.position().x + 1.6);
        scene.creatures[0].previous = scene.creatures[0].position;
        let frame = still(&game, Look::Lit);
        let is_of_figure = |glyph: &Glyph| glyph.ink.blend().is_some_and(|blend| blend.wash == Wash::Solid);
        let top = frame.rows.iter().position(|row| row.iter().any(is_of_figure));
        assert!(matches!(top, Some(1..16)), "{boss} begins in row {top:?}:\n{frame}");
    }
}

#[test]
fn a_great_prop_hides_an_enemy_from_afar_and_thins_out_at_hand() {
    let letters_seen_from = |gap: usize| {
        let line = format!("@{}é.B...", ".".repeat(gap));
        let game = sketch::abyss(&format!("everywhere: ceiling 6\né: throne\n{}", sketch::arena(&line)));
        still(&game, Look::Lit).to_string().to_lowercase().matches("ut").count()
    };
    let seen = [3, 0].map(letters_seen_from);
    assert!(seen[0] == 0 && seen[1] > 10, "{seen:?}");
}
