use super::*;
use crate::world::bsp::BspLayout;
use crate::world::seed::test_random;
use crate::world::terrain::{Ground, Height};
use crate::world::text::sketch;

fn dressed_hall(scenery: &str, side: usize) -> Level {
    let (wall, row) = ("#".repeat(side + 5), format!("#{}####\n", ".".repeat(side)));
    let rows = row.repeat(side / 2);
    let mut level =
        sketch(&format!("theme: {scenery}\n{wall}\n{rows}#@{}#\n{rows}{wall}", ".".repeat(side + 2)));
    dress(&mut level);
    level
}

#[test]
fn a_ceiling_rises_with_the_size_of_its_room_and_is_vaulted_and_a_passage_stays_low() {
    for scenery in ["cellars", "mines", "ossuary"] {
        let heights = [5, 9, 15].map(|side| {
            let level = dressed_hall(scenery, side);
            let (side, at) = (side as i32, |x, y| level.terrain[Cell::new(x, y)].ceiling.unwrap());
            assert!(at(side / 2 + 1, side / 2 + 1) > at(1, side / 2 + 1), "{scenery} is not vaulted");
            assert_eq!(at(side + 2, side / 2 + 1), Height(150));
            at(side / 2 + 1, side / 2 + 1)
        });
        assert!(heights.is_sorted_by(|a, b| a < b) && heights[2] >= Height(400), "{scenery}: {heights:?}");
    }
}

#[test]
fn some_sceneries_are_open_to_the_sky() {
    for scenery in ["ruins", "sanctum", "labyrinth"] {
        assert_eq!(dressed_hall(scenery, 9).terrain[Cell::splat(4)].ceiling, None, "{scenery}");
    }
}

#[test]
fn a_dungeon_is_lit_and_keeps_its_level_floor_and_no_wall_of_it_can_be_seen_over() {
    let mut inscribed = 0;
    for number in 0..100 {
        let level = BspLayout::generate(1 + number % 10, &mut test_random(number)).level;
        assert!(level.lights.len() >= 6);
        inscribed += level.inscriptions.len();
        for terrain in level.terrain.values() {
            assert_eq!((terrain.floor, terrain.ground), (Height(0), Ground::Firm));
            assert!(
                terrain.top().is_none_or(|top| top > 1.5)
                    && terrain.ceiling.is_none_or(|ceiling| ceiling >= Height(150))
            );
        }
    }
    assert!(inscribed > 90, "{inscribed}");
}
