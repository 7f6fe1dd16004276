//! The words for something that the player can have, or play under.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Description {
    pub name: &'static str,
    pub effect: &'static str,
}
