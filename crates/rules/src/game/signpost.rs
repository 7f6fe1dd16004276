//! What an exit shows of the level that it leads to.

use super::abyss::Promise;
use super::bestiary::CreatureKind;
use crate::world::grid::Cell;
use crate::world::regions::Region;
use crate::world::regions::shaped::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signpost {
    /// The exit's.
    pub cell: Cell,
    pub region: Region,
    pub shape: Option<Shape>,
    pub guardian: Option<CreatureKind>,
    /// Only where there is a choice of exits.
    pub promise: Option<Promise>,
}

impl Signpost {
    /// Who waits there, or else the region.
    pub fn destination(&self) -> &'static str {
        self.guardian.and_then(|kind| kind.facts().title).unwrap_or(self.region.short_name())
    }
}
