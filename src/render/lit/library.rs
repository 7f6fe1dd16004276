//! Every art file, compiled in and read once.

use std::sync::LazyLock;

use super::art::Art;

macro_rules! library {
    ($($folder:literal: [$($name:ident $file:literal),* $(,)?])*) => {
        /// The name of an art file.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Asset {
            $($($name,)*)*
        }

        const FILES: &[(&str, &str)] = &[
            $($(($file, include_str!(concat!("../../../assets/", $folder, "/", $file, ".txt"))),)*)*
        ];
    };
}

library! {
    "walls": [
        Brick "brick", Timber "timber", Stone "stone", Moss "moss", Rock "rock", Ore "ore", Bone "bone",
        Niche "niche", Obsidian "obsidian", Runes "runes", Column "column", Door "door", Vault "vault",
        Cracked "cracked",
    ]
    "grounds": [Flagstones "flagstones", Cobbles "cobbles", Lattice "lattice", Beams "beams"]
    "figures": [
        Skull "skull", Rat "rat", Cultist "cultist", Brute "brute", Mimic "mimic", Bloat "bloat", King "king",
        Monster "monster",
        Health "health", Treasure "treasure", Hoard "hoard", Ember "ember", Key "key",
        Exit "exit", Torch "torch", Bolt "bolt", Trap "trap", Sword "sword", Lantern "lantern",
    ]
}

static LIBRARY: LazyLock<Vec<Art>> = LazyLock::new(|| {
    let parse = |&(file, text)| Art::parse(text).unwrap_or_else(|problem| panic!("{file}.txt, {problem}"));
    FILES.iter().map(parse).collect()
});

impl Asset {
    pub fn art(self) -> &'static Art {
        &LIBRARY[self as usize]
    }
}
