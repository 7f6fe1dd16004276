//! Scenes that are laid out in the middle of a room, in the text form of a level.

pub struct SetPiece {
    pub first_depth: u32,
    /// Five cells each way. A small room crops it, but never to less than the middle three.
    pub drawing: &'static str,
}

/// The offset of a drawing's middle from its corner.
pub const MIDDLE: i32 = 2;

macro_rules! set_piece {
    ($first_depth:literal, $name:literal) => {
        SetPiece {
            first_depth: $first_depth,
            drawing: include_str!(concat!("../../../../../assets/set-pieces/", $name, ".txt")),
        }
    };
}

pub const SET_PIECES: [SetPiece; 9] = [
    set_piece!(2, "spiked-hoard"),
    set_piece!(2, "nest"),
    set_piece!(3, "rite"),
    set_piece!(4, "mimic-first"),
    set_piece!(4, "mimic-last"),
    set_piece!(5, "guard"),
    set_piece!(6, "powder-store"),
    set_piece!(7, "choir"),
    set_piece!(8, "too-good"),
];
