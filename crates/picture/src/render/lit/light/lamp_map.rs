//! The light of each cell. It is filled once for each level, and then mended only where the level changes.

use super::cell_light::CellLight;
use super::lamps::Lamp;
use super::shadows::{MOST_REACH, Shadows};
use super::sources;
use crate::game::scene::Scene;
use crate::render::lit::styles::Style;
use crate::world::grid::{CARDINALS, Cell, cell_at, centre_of};
use crate::world::layer::Layer;
use crate::world::level::Level;
use crate::world::rect::Rect;
use crate::world::terrain::Ground;
use crate::world::theme::Theme;
use crate::world::tile::Tile;

/// Room for this many cells and lamps is taken at once and kept, so that the heap does not grow.
const USUAL: (usize, usize) = (4096, 1024);

pub struct LampMap {
    /// Indices into `cells`. The first there serves all that have no entry.
    entries: Layer<u32>,
    cells: Vec<CellLight>,
    /// The lamps that are in `cells`, and room for those that are to be.
    lamps: [Vec<Lamp>; 2],
    shadows: Shadows,
}

impl Default for LampMap {
    fn default() -> Self {
        Self {
            entries: Layer::uniform(Cell::ZERO, 0),
            cells: Vec::with_capacity(USUAL.0),
            lamps: [(); 2].map(|()| Vec::with_capacity(USUAL.1)),
            shadows: Shadows::default(),
        }
    }
}

impl LampMap {
    pub fn survey(&mut self, scene: &Scene, style: &Style) {
        let level = &scene.level;
        self.entries = Layer::uniform(level.tiles.size(), 0);
        self.lamps[0].clear();
        self.cells.clear();
        self.cells.push(CellLight::bare(level.terrain[Cell::NEG_ONE], true));
        // A map file has no lights, and may have millions of cells.
        if matches!(level.theme, Theme::Pictures(_)) {
            return;
        }
        let mut lit = Vec::new();
        // Of the void under the sky, only what lies beside something else has anything to be lit.
        for cell in level.tiles.cells() {
            let terrain = level.terrain[cell];
            if level.tiles[cell] != Tile::Floor || terrain.ground != Ground::Void || terrain.ceiling.is_some()
            {
                self.add_round(level, cell, &mut lit);
            }
        }
        level.shifts.iter().for_each(|shift| self.add_round(level, shift.cell, &mut lit));
        // A cell takes about 500 bytes and wasm's memory never shrinks, so the list is not left to grow by doubling.
        if lit.len() >= self.cells.capacity() {
            self.cells.shrink_to_fit();
            self.cells.reserve_exact(lit.len());
        }
        for cell in lit {
            let mut light = CellLight::bare(level.terrain[cell], false);
            light.enclose(level, cell);
            self.cells.push(light);
        }
        self.mend(scene, style);
    }

    /// Follows floors that have moved, and lights that have come or gone.
    pub fn mend(&mut self, scene: &Scene, style: &Style) {
        let level = &scene.level;
        for cell in level.tiles.cells() {
            if self
                .entry(cell)
                .is_some_and(|own| std::mem::replace(&mut own.terrain, level.terrain[cell]) != own.terrain)
            {
                for near in Rect::around(cell, 1).cells() {
                    if let Some(light) = self.entry(near) {
                        light.enclose(level, near);
                    }
                }
            }
        }
        let [old, mut new] = std::mem::take(&mut self.lamps);
        sources::gather(&mut new, scene, style);
        for (lamps, others, is_lit) in [(&old, &new, false), (&new, &old, true)] {
            for (index, lamp) in lamps.iter().enumerate() {
                if others.get(index) != Some(lamp) && !others.contains(lamp) {
                    self.switch(level, lamp, is_lit);
                }
            }
        }
        self.lamps = [new, old];
    }

    #[inline]
    pub fn cell(&self, cell: Cell) -> &CellLight {
        &self.cells[self.entries[cell] as usize]
    }

    fn add_round(&mut self, level: &Level, middle: Cell, lit: &mut Vec<Cell>) {
        for cell in CARDINALS.map(|step| middle + step).into_iter().chain([middle]) {
            if self.entries[cell] == 0 && level.tiles.get(cell).is_some_and(|tile| tile != Tile::Wall) {
                lit.push(cell);
                self.entries[cell] = lit.len() as u32;
            }
        }
    }

    fn entry(&mut self, cell: Cell) -> Option<&mut CellLight> {
        let index = self.entries[cell] as usize;
        self.cells.get_mut(index).filter(|_| index > 0)
    }

    fn switch(&mut self, level: &Level, lamp: &Lamp, is_lit: bool) {
        let (source, reach) =
            (cell_at(lamp.position.truncate()), ((lamp.reach + 0.9) as i32).min(MOST_REACH));
        self.shadows.cast(&level.tiles, source, reach);
        for cell in Rect::around(source, reach).cells() {
            let gap = lamp.position.truncate().distance_squared(centre_of(cell)).sqrt();
            let (index, nearness) = (self.entries[cell] as usize, 1.0 - (gap - 0.7) / lamp.reach);
            if index == 0 || nearness <= 0.0 {
                continue;
            }
            if is_lit {
                let shares = self.shadows.at_corners(cell);
                let strength = nearness * nearness * shares.max_element() * lamp.colour.max_element();
                self.cells[index].add(lamp, strength, shares);
            } else {
                self.cells[index].remove(lamp);
            }
        }
    }
}
