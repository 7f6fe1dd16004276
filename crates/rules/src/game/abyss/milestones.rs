//! What opens as a player's runs add up, however they end: kits, and the chapters of the king's story.

use super::kit::Kit;
use crate::game::description::Description;

#[derive(Clone, Copy, Debug)]
pub enum Prize {
    Kit(Kit),
    /// Its title, and the pedlar's telling of it.
    Chapter(Description),
}

const fn chapter(name: &'static str, effect: &'static str) -> Prize {
    Prize::Chapter(Description { name, effect })
}

/// Each with the sum of the depths that must have been reached, over all runs. They open in this order, one a run.
#[rustfmt::skip]
pub const MILESTONES: &[(u32, Prize)] = &[
    (1, chapter("A step on the stair", "He heard you, you know. Far below, he lifted his head for the first time in years. He thought that it might be her.")),
    (3, Prize::Kit(Kit::Houndsman)),
    (4, chapter("Another place at table", "He has had a place laid for you. He asks me what you eat, and how tall you are, and whether you are afraid of water.")),
    (6, chapter("The stairs are moved", "Now he is frightened of who you might be. He has the stairs moved every night. That is why you never find the same way twice.")),
    (8, Prize::Kit(Kit::Gaoler)),
    (10, chapter("Who carries you up", "You never ask who carries you back to the top. It isn't me. She is small, and wet through, and she does not want to be thanked.")),
    (13, chapter("What she wants", "She went to him once, and he looked straight past her. She says that he cannot see anyone while he wears the crown.")),
    (16, Prize::Kit(Kit::Scrivener)),
    (20, chapter("What I sold", "I was the one who told him that the dark would trade. I took a tenth. I have been trying to give it away at a fair price ever since.")),
    (25, chapter("He counts", "He keeps a tally of your deaths, on the arm of the throne. Yesterday he asked me whether it hurts. He has not asked such a thing since she went.")),
    (32, chapter("A paper boat", "He folded a paper boat, and could not think why. His hands remembered. She has put it in the cellars, where you might see it.")),
    (42, chapter("The door is open", "He has told the guardians to let you by. They will not; they have forgotten how. But he is sitting very straight, and he is hoping that you win.")),
];
