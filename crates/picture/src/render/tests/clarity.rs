//! What lets a stranger read a frame, over views from a bot's runs through every region.

use super::*;
use crate::render::frame::{COLUMNS, ROWS};
use crate::render::lit::tests::brightness_of;

/// Cells: the longest reach of a weapon.
const REACH: f32 = 2.5;

/// Gives `check` each view on low and on high detail, with words that say which it is.
fn for_views(mut check: impl FnMut(&Renderer, &str)) {
    let mut renderer = Renderer::new(Look::Lit);
    delve(|game, command, _| {
        game.tick(command);
        if game.scene().tick % 45 == 0 {
            let held = game.scene_mut().held.take();
            for params in [LOW, FrameParams::STILL] {
                renderer.draw_with(game, params);
                let (depth, tick) = (game.scene().level.depth, game.scene().tick);
                check(&renderer, &format!("depth {depth}, tick {tick}, {} runs", params.runs));
            }
            game.scene_mut().held = held;
        }
    });
}

fn cells() -> impl Iterator<Item = (usize, usize)> {
    (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (column, row)))
}

#[test]
fn no_run_crosses_the_outline_of_an_enemy_or_a_hazard() {
    let mut edges = [0; 2];
    for_views(|renderer, view| {
        let world = &renderer.layers[Layer::World];
        for (column, row) in cells().filter(|&(column, _)| column > 0) {
            let pair = [column - 1, column].map(|column| renderer.content_at(column, row));
            let ([Content::Scenery, inside] | [inside, Content::Scenery]) = pair else { continue };
            let (left, right) = (world.rows[row][column - 1], world.rows[row][column]);
            if matches!(inside, Content::Enemy { .. } | Content::Hazard) {
                edges[usize::from(inside == Content::Hazard)] += 1;
                assert_ne!(left.ink, right.ink, "{view}: {inside:?} at {column}, {row}");
            }
        }
    });
    assert!(edges.iter().all(|&count| count > 1000), "{edges:?}");
}

#[test]
fn each_enemy_in_reach_is_half_as_bright_again_as_the_scenery_round_it() {
    let (mut checked, mut faults) = (0, Vec::new());
    for_views(|renderer, view| {
        let world = &renderer.layers[Layer::World];
        let mut enemies = BTreeMap::<_, [BTreeSet<(usize, usize)>; 2]>::new();
        for (column, row) in cells() {
            let Content::Enemy { kind, number, depth: ..REACH } = renderer.content_at(column, row) else {
                continue;
            };
            let [own, round] = enemies.entry((number, kind.name())).or_default();
            own.insert((column, row));
            for y in row.saturating_sub(2)..ROWS.min(row + 3) {
                let near = column.saturating_sub(4)..COLUMNS.min(column + 5);
                round.extend(
                    near.map(|x| (x, y)).filter(|&(x, y)| renderer.content_at(x, y) == Content::Scenery),
                );
            }
        }
        for (enemy, parts) in enemies.iter().filter(|(_, parts)| parts.iter().all(|part| part.len() >= 20)) {
            let [own, round] = parts
                .each_ref()
                .map(|part| brightness_of(&part.iter().map(|&(x, y)| &world.rows[y][x]).collect::<Vec<_>>()));
            checked += 1;
            if own < 1.5 * round {
                faults.push(format!("{view}: {enemy:?} has {own}, against {round}"));
            }
        }
    });
    assert!(checked > 50 && faults.is_empty(), "of {checked}: {faults:#?}");
}

#[test]
fn on_low_detail_only_what_stands_out_may_go_beyond_the_budget() {
    let (mut plain, mut busy) = (0, 0);
    for_views(|renderer, view| {
        let Painter::Lit(lit) = &renderer.painter else { unreachable!() };
        let is_cut = |&(column, row): &(usize, usize)| {
            let [left, right] = [column.saturating_sub(1), column].map(|column| lit.owner_at(column, row));
            left != right && (left.is_isolated() || right.is_isolated())
        };
        let cuts = cells().filter(is_cut).count();
        let html = HtmlEncoder::default().encode_layer(&renderer.layers[Layer::World]).to_owned();
        if view.ends_with("200 runs") {
            *(if cuts == 0 { &mut plain } else { &mut busy }) += 1;
            let spans = html.matches("<span").count();
            assert!(spans <= RUNS.start() + cuts, "{view}: {spans} spans for {cuts} cuts");
        }
    });
    assert!(plain > 20 && busy > 20, "{plain} and {busy}");
}
