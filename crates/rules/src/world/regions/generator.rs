//! What sets a region's generator apart: its proportions, its lights, and how it makes each cell.

use super::site::Site;
use crate::world::grid::Cell;
use crate::world::terrain::Ground;

pub struct Generator {
    /// From the hub to the heart's edge: forward, and sideways.
    pub heart: Cell,
    /// The furthest from the hub that any of the heart lies.
    pub sprawl: i32,
    /// From the middle of the hub to its edge.
    pub hub: i32,
    /// The most cells by which an area juts into the heart. At -1 a wall parts them.
    pub overlap: i32,
    /// The most cells from the middle of an area to its end.
    pub longest: i32,
    /// The fewest cells between areas.
    pub gap: i32,
    /// The fewest cells between things that are not meant to join.
    pub margin: i32,
    /// Whether the ways round the heart cut corners. Any other goes straight for as long as it can.
    pub winds: bool,
    pub has_sky: bool,
    /// What fills the heart, unless it has a floor.
    pub gulf: Option<Ground>,
    /// For each style of area, in percent: how round it is, and how ragged.
    pub outlines: [(u8, u8); 4],
    /// The colour of most lights, and of those that mark the landmark and the goal.
    pub flames: [u32; 2],
    /// Called for each cell within `sprawl` of the hub.
    pub make_heart: fn(&mut Site, &Spot),
    /// Called for each cell of a way, and then for each that might widen it.
    pub make_way: fn(&mut Site, &Spot),
    /// Called for each cell within an area's outline. The floor at its rim must be the area's own,
    /// and may rise or fall inward by a stair a cell.
    pub make_area: fn(&mut Site, &Spot),
    /// Makes what lies round all that.
    pub finish: fn(&mut Site),
}

impl Generator {
    pub fn is_void(&self) -> bool {
        self.gulf == Some(Ground::Void)
    }
}

/// The style of the start's area, which must not block the view.
pub const BALCONY: i32 = 4;

/// A cell, as the thing that it is part of sees it.
pub struct Spot {
    pub cell: Cell,
    /// From the middle: along, and across. In a way, the count of cells so far, and the side.
    pub at: Cell,
    /// From the middle to the edge.
    pub half: Cell,
    pub floor: i32,
    /// From 0 to 3, or [`BALCONY`]. The heart's is 0 or 1.
    pub style: i32,
    /// From 0 to 99, by chance.
    pub chance: i32,
    /// The same, but much like its neighbours'.
    pub patch: i32,
}

impl Spot {
    /// The cells between this one and the nearest side.
    pub fn inset(&self) -> i32 {
        (self.half - self.at.abs()).min_element()
    }

    /// The cells from the middle, along the further axis.
    pub fn ring(&self) -> i32 {
        self.at.abs().max_element()
    }

    /// From 0 in the middle to 100 on the ellipse that fills the bounds.
    pub fn radius(&self) -> i32 {
        ((self.at.as_vec2() / (self.half.as_vec2() + 0.5)).length() * 100.0) as i32
    }

    /// The height of a round vault that spans the width, from 0 at its feet to `rise` at its crown.
    pub fn barrel(&self, rise: i32) -> i32 {
        rise - rise * self.at.y * self.at.y / (self.half.y * self.half.y)
    }
}
