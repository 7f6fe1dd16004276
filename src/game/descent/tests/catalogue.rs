//! What a few seeds generate, as pictures. `UPDATE_FIXTURES=1 cargo test` redraws them.

use std::fmt::Write;

use super::*;
use crate::fixture;
use crate::world::grid::Grid;

const KEY: &str = "\
@ start  > exit  # wall  I pillar  + door  = vault door  ? secret door  ^ trap
s skull  r rat  c cultist  B brute  m mimic  b bloat  K king
h health  $ treasure  H hoard  * ember  k key
";

fn picture(scene: &Scene) -> String {
    let level = &scene.level;
    let mut marks = Grid::filled(level.tiles.size(), ' ');
    level.tiles.cells().for_each(|cell| marks[cell] = level.tiles[cell].mark());
    (marks[level.start], marks[level.exit.unwrap()]) = ('@', '>');
    for trap in &scene.traps {
        marks[trap.cell] = legend::TRAP;
    }
    for item in &scene.items {
        marks[cell_at(item.position)] = legend::ITEMS.iter().find(|entry| entry.1 == item.kind).unwrap().0;
    }
    for enemy in &scene.creatures {
        marks[cell_at(enemy.position)] = bestiary::species(enemy.kind).mark;
    }
    marks.draw(|mark| mark).join("\n")
}

#[test]
fn fixed_seeds_generate_what_the_catalogue_shows() {
    let mut catalogue = String::from(KEY);
    for (seed, depth) in [("ember", 1), ("ember", 2), ("ember", 5), ("ash", 1), ("ash", 7), ("moss", 10)] {
        writeln!(catalogue, "\n{seed}, depth {depth}\n{}", picture(Game::descent(seed, depth).scene()))
            .unwrap();
    }
    fixture::assert_matches!("catalogue.txt", &catalogue);
}
