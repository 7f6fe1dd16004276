//! What a few seeds generate, as pictures. `UPDATE_FIXTURES=1 cargo test` redraws them.

use std::fmt::Write;

use super::*;
use crate::fixture;
use crate::game::legend::Thing;
use crate::world::grid::Grid;

const KEY: &str = "\
@ start  > exit  # wall  I pillar  + door  = vault door  ? secret door  ^ trap
s skull  r rat  c cultist  B brute  m mimic  b bloat  K king
h health  $ treasure  H hoard  * ember  k key
";

fn picture(level: &Level) -> String {
    let mut letters = Grid::filled(level.tiles.size(), ' ');
    level.tiles.cells().for_each(|cell| letters[cell] = level.tiles[cell].letter());
    (letters[level.start], letters[level.exit.unwrap()]) = ('@', '>');
    for spawn in &level.spawns {
        letters[spawn.cell] = Thing::of(spawn).unwrap().letter();
    }
    letters.draw(|letter| letter).join("\n")
}

#[test]
fn fixed_seeds_generate_what_the_catalogue_shows() {
    let mut catalogue = String::from(KEY);
    for (seed, depth) in [("ember", 1), ("ember", 2), ("ember", 5), ("ash", 1), ("ash", 7), ("moss", 10)] {
        writeln!(
            catalogue,
            "\n{seed}, depth {depth}\n{}",
            picture(&Game::descent(seed, depth).scene().level)
        )
        .unwrap();
    }
    fixture::assert_matches!("catalogue.txt", &catalogue);
}
