//! Every level can be finished, from wherever a player gets to, and only by doing its task.

use super::*;
use crate::world::device::PostKind;
use crate::world::footing;
use crate::world::grid::CARDINALS;
use crate::world::tile::{DoorKind, Tile};
use crate::world::walkthrough::Walkthrough;

#[test]
fn no_place_is_a_trap_and_no_lock_can_be_got_round() {
    for_levels(2000, |level| {
        let walk = Walkthrough::of(level, level.start, level.exit.unwrap());
        require(walk.finishes, "it cannot be finished")?;
        require(walk.trap.is_none(), format_args!("{:?} is a trap", walk.trap))?;
        // For any other task, the exit is sealed.
        let is_locked = level.tiles.values().contains(&Tile::shut_door(DoorKind::Locked));
        let keys = level.spawns.iter().filter(|spawn| spawn.name == "key").count();
        require(keys == usize::from(is_locked), format_args!("it has {keys} keys"))?;
        require(!(is_locked && walk.has_bypass), "the lock can be got round")?;
        for device in &level.devices {
            let is_reached = CARDINALS.into_iter().any(|step| walk.reaches(device.cell + step));
            require(is_reached, format_args!("{device:?} is out of reach"))?;
        }
        for post in level.posts.iter().filter(|post| matches!(post.kind, PostKind::Loot | PostKind::Group)) {
            require(walk.reaches(post.cell), format_args!("{post:?} is out of reach"))?;
        }
        Ok(())
    });
}

#[test]
fn the_first_level_needs_no_dash() {
    for seed in 0..200 {
        let level = level(&seed.to_string(), 1);
        assert!(Walkthrough::on_foot(&level, level.start, level.exit.unwrap()).finishes, "seed {seed}");
    }
}

#[test]
fn whoever_falls_with_a_floor_is_put_back_on_ground_that_leads_on() {
    for_levels(500, |level| {
        let mut later = level.clone();
        let mut walk = None;
        for shift in level.shifts.iter().filter(|shift| shift.ground.is_deadly()) {
            later.apply(shift.signal);
            let walk = walk.get_or_insert_with(|| Walkthrough::of(level, level.start, level.exit.unwrap()));
            let shore = footing::shore_near(&later, shift.cell);
            require(walk.reaches(shore), format_args!("a fall at {} ends at {shore}", shift.cell))?;
        }
        Ok(())
    });
}
