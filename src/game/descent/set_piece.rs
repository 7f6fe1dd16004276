//! Scenes that are laid out in the middle of a room, drawn in the letters of the legend.
//! Their enemies are asleep, so the player can look before they leap.

pub struct SetPiece {
    pub first_depth: u32,
    /// Five cells each way. A small room crops it, but never to less than the middle three.
    pub drawing: &'static str,
}

/// The offset of a drawing's middle from its corner.
pub const MIDDLE: i32 = 2;

pub const SET_PIECES: [SetPiece; 9] = [
    // A hoard in a bed of spikes.
    SetPiece { first_depth: 2, drawing: "..... .^^^. .^H^. .^^^. ....." },
    // A nest.
    SetPiece { first_depth: 2, drawing: "..... .r.r. ..$.. .r$r. ....." },
    // A rite.
    SetPiece { first_depth: 3, drawing: "..... .c.*. ..h.. .*.c. ....." },
    // Which is the real one?
    SetPiece { first_depth: 4, drawing: "..... .m... ..... ...H. ....." },
    SetPiece { first_depth: 4, drawing: "..... .H... ..... ...m. ....." },
    // A sleeping guard, and spikes to lead it over.
    SetPiece { first_depth: 5, drawing: "^.^.^ ..B.. ^.H.^ ..... ^.^.^" },
    // A powder store: one ember clears it.
    SetPiece { first_depth: 6, drawing: "..... .B.c. ..b.. .$.b. ..*.." },
    // A choir behind a fence.
    SetPiece { first_depth: 7, drawing: ".^^^. ^c.c^ ^.H.^ ^c.h^ .^^^." },
    // Too good to be true.
    SetPiece { first_depth: 8, drawing: "..... .m.m. ..h.. .m.$. ....." },
];
