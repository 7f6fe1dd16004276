//! The colours that have names. Authors type them, and players are told them, so that no key rests on hue alone.

use enumset::EnumSetType;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::lamps::rgb;
use super::theme::Rgb;

#[derive(Debug, EnumSetType, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum NamedColour {
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Purple,
    Pink,
    Brown,
    White,
    #[strum(to_string = "grey", serialize = "gray")]
    Grey,
    Black,
}

impl NamedColour {
    pub fn rgb(self) -> Rgb {
        rgb(match self {
            Self::Red => 0xff3030,
            Self::Orange => 0xff9020,
            Self::Yellow => 0xffe030,
            Self::Green => 0x40e050,
            Self::Cyan => 0x40e8f0,
            Self::Blue => 0x4078ff,
            Self::Purple => 0xa850ff,
            Self::Pink => 0xff80c8,
            Self::Brown => 0x986030,
            Self::White => 0xffffff,
            Self::Grey => 0x909090,
            Self::Black => 0x202020,
        })
    }

    pub fn nearest(colour: Rgb) -> Self {
        let distance = |named: &Self| -> u32 {
            named.rgb().into_iter().zip(colour).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        Self::VARIANTS.iter().copied().min_by_key(distance).unwrap_or(Self::White)
    }
}
