//! What a run is played on: its difficulty, and whether it is the daily run.

use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Encode, Decode)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[rustfmt::skip]
pub struct DescentOptions {
    #[n(0)] pub difficulty: Difficulty,
    /// One life, and no skipping of levels.
    #[n(1)] pub daily: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Encode, Decode,  strum::IntoStaticStr)]
#[cbor(index_only)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[rustfmt::skip]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    #[n(0)] Easy,
    #[default]
    #[n(1)] Normal,
    #[n(2)] Hard,
}
