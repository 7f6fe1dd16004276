//! A pillar as a base, a shaft and a capital.

use glam::Vec2;

use crate::world::grid::{Cell, centre_of};
use crate::world::terrain::{Height, Terrain};

/// In cells. The rules take a pillar to fill its cell, so it is as stout as can be.
const ENDS: f32 = 0.5;
const SHAFT: f32 = 0.41;
const END_HEIGHT: f32 = 0.22;

/// Where a ray meets one upright cylinder.
pub struct CylinderHit {
    pub bottom: f32,
    pub top: f32,
    pub depth: f32,
    pub normal: Vec2,
}

/// Those that the ray meets, from near to far.
pub fn cylinders(cell: Cell, terrain: Terrain, eye: Vec2, ray: Vec2) -> impl Iterator<Item = CylinderHit> {
    let floor = terrain.floor.cells();
    let top = terrain.ceiling.map(Height::cells).or(terrain.top()).unwrap_or(floor);
    let parts = [(floor, floor + END_HEIGHT, ENDS), (top - END_HEIGHT, top, ENDS), (floor, top, SHAFT)];
    parts.into_iter().filter_map(move |(bottom, top, radius)| {
        let (offset, square) = (centre_of(cell) - eye, ray.length_squared());
        let half_chord = (square * radius * radius - ray.perp_dot(offset).powi(2)).sqrt();
        // It is NaN where the ray passes by.
        let depth = (ray.dot(offset) - half_chord) / square;
        (depth > 1e-3).then(|| CylinderHit { bottom, top, depth, normal: (ray * depth - offset) / radius })
    })
}
