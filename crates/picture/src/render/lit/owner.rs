//! What a cell shows. Runs are cut where that changes, before any are spent on gradients.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Owner {
    #[default]
    Sky,
    /// One plane of the level. Planes that meet have different numbers, and an upright one's is even.
    Surface(u16),
    /// The same, with a map's own picture on it.
    Picture(u16),
    /// Scenery that is drawn as a figure.
    Prop(u16),
    /// Lava, burning ground, or the mark of a blow to come.
    Hazard,
    /// What is below a drop with no bottom.
    Void,
    /// Something to fight, avoid, take or use, by its place among the frame's billboards.
    Subject(u16),
    /// The dark line round a subject.
    Outline,
    /// The same at low detail, where it is only left blank.
    Margin,
    /// A gash in a creature, or the heap that it leaves: letters on the dark.
    Remains,
    /// A label or a mark.
    Text,
}

impl Owner {
    /// These may be brighter than any plane. No frame has so many billboards that one shares their numbers.
    pub const MOON: Self = Self::Prop(u16::MAX - 1);
    pub const KERB: Self = Self::Prop(u16::MAX - 2);
    pub const WINDOW: Self = Self::Prop(u16::MAX - 3);

    pub fn is_upright(self) -> bool {
        matches!(self, Self::Surface(plane) | Self::Picture(plane) if plane % 2 == 0)
    }

    /// Whether it never shares a run with anything else, however few runs there are.
    #[inline]
    pub fn is_isolated(self) -> bool {
        !matches!(self, Self::Sky | Self::Surface(_) | Self::Picture(_) | Self::Prop(_) | Self::Margin)
    }
}
