//! What is written on the walls of Abyss: who the Hollow King was.

/// A row for each depth. Its lines are parted by bars.
const STORY: &str = "\
There was a king who had one child.|She sailed paper boats in these cellars.|One spring, the river came in.
He had the river flogged.|He left a light on every stair, in case.
He forbade the sun to rise without her.|It obeyed.
He set her old guard to keep her garden.|No one has told the Warden to stop.
The dead are below, the priests said.|So he gave his people spades.
Nine years down, they struck fire.|Deeper, said the king.|Then a pick went through, and made no sound.
The Abbess laid the diggers in rows.|He asked each skull if it had seen her.
The dark will trade, the Abbess said.|She rang once for each thing he gave.|His sleep. His face. His name.
He had nothing left but his grief.|The dark took that too.
It kept its word. She came.|He did not know her.|He is still waiting.";

/// The lines of `depth`, in the order that they should be met.
pub fn lines(depth: u32) -> impl Iterator<Item = &'static str> {
    STORY.lines().nth(depth.wrapping_sub(1) as usize).into_iter().flat_map(|row| row.split('|'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::regions::DEEPEST;

    #[test]
    fn each_depth_has_two_or_three_lines_that_fit_a_sign() {
        for depth in 1..=DEEPEST {
            assert!((2..=3).contains(&lines(depth).count()), "depth {depth}");
            assert!(lines(depth).all(|line| line.is_ascii() && line.len() <= 44), "depth {depth}");
        }
        assert_eq!(lines(DEEPEST + 1).count(), 0);
    }
}
