//! What a map looks like, beyond the shape of its level.

use std::rc::Rc;

use super::colour::Rgb;
use super::texture::Texture;
use crate::world::grid::Grid;

/// Something that a map can give a texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Surface {
    /// `NO`: the walls seen when facing north.
    North,
    /// `SO`: the walls seen when facing south.
    South,
    /// `WE`: the walls seen when facing west.
    West,
    /// `EA`: the walls seen when facing east.
    East,
    /// `S`: what stands in each `2` cell.
    Sprite,
    /// `DO` or `D`, which only a lenient reading accepts.
    Door,
}

impl Surface {
    pub(crate) const ALL: [Self; 6] =
        [Self::North, Self::South, Self::West, Self::East, Self::Sprite, Self::Door];
}

/// A value for each of [`Surface::ALL`].
pub type BySurface<T> = [T; Surface::ALL.len()];

#[derive(Clone, Debug)]
pub struct Decor {
    pub floor: Rgb,
    pub ceiling: Rgb,
    /// The cells that hold a sprite, if any do.
    pub sprites: Option<Grid<bool>>,
    pub textures: BySurface<Option<Rc<Texture>>>,
}
