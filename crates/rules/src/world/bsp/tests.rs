use glam::Vec2;

use super::*;
use crate::world::grid::centre_of;
use crate::world::paths::DistanceField;
use crate::world::ray;
use crate::world::seed::test_random;

/// Thousands of dungeons, most of them small, where space is tightest.
fn for_many_dungeons(check: impl Fn(&BspLayout)) {
    for number in 0..3000 {
        let depth = if number % 50 == 0 { 1 + number / 50 } else { [1, 1, 2, 3, 5, 10][number as usize % 6] };
        println!("seed {number}, depth {depth}");
        check(&BspLayout::generate(depth, &mut test_random(number)));
    }
}

fn whole(level: &Level) -> Rect {
    Rect { origin: Cell::ZERO, size: level.tiles.size() }
}

#[test]
fn levels_grow_by_four_and_three_until_level_fifty() {
    let size = |depth| BspLayout::generate(depth, &mut test_random(0)).level.tiles.size().to_array();
    assert_eq!(
        [1, 2, 10, 50, 51, u32::MAX].map(size),
        [[32, 24], [36, 27], [68, 51], [228, 171], [228, 171], [228, 171]]
    );
}

#[test]
fn there_are_six_to_eleven_rooms_that_do_not_touch() {
    for_many_dungeons(|BspLayout { rooms, .. }| {
        assert!((6..=11).contains(&rooms.len()));
        for (index, room) in rooms.iter().enumerate() {
            assert!(
                rooms[..index].iter().all(|other| !other.grown(1).cells().any(|cell| room.contains(cell)))
            );
        }
    });
}

#[test]
fn the_border_is_closed() {
    for_many_dungeons(|BspLayout { level, .. }| {
        let inside = whole(level).grown(-1);
        assert!(whole(level).cells().all(|cell| inside.contains(cell) || level.tiles.is_solid(cell)));
    });
}

#[test]
fn everything_is_reachable_and_the_exit_is_in_the_farthest_room() {
    for_many_dungeons(|BspLayout { level, rooms, .. }| {
        let open = |cell| matches!(level.tiles[cell], Tile::Floor | Tile::Door(_));
        let field = DistanceField::toward(level.tiles.size(), level.start, open);
        assert!(whole(level).cells().all(|cell| !open(cell) || field.steps_from(cell).is_some()));

        assert_eq!(level.start, rooms[0].centre());
        assert_eq!(level.exit, rooms.last().map(|room| room.centre()));
        let to_exit = field.steps_from(level.exit.unwrap()).unwrap();
        assert!(rooms.iter().all(|room| field.steps_from(room.centre()).unwrap() <= to_exit));
        assert!(to_exit as i32 >= level.tiles.size().x / 2, "the exit is only {to_exit} steps away");
    });
}

#[test]
fn the_player_starts_facing_into_the_open() {
    for_many_dungeons(|BspLayout { level, .. }| {
        assert_eq!(
            ray::cast(&level.tiles, centre_of(level.start), Vec2::from_angle(level.heading), 2.0),
            None
        );
    });
}
