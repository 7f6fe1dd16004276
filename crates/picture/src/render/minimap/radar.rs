//! The minimap of a small, foggy chart: magnified, and centred on the player.

use glam::Vec2;

use super::{draw_border, heading, shown};
use crate::game::player::Stance;
use crate::game::scene::Scene;
use crate::game::sight::HALF_VIEW;
use crate::render::frame::{Frame, Glyph};
use crate::render::ink::Ink;
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::ray;
use crate::world::rect::Rect;

/// Characters to a cell.
const ZOOM: Cell = Cell::new(4, 2);
const FOG: Glyph = Glyph::new('░', Ink::exact(0x2f323a));

pub fn draw(frame: &mut Frame, scene: &Scene, reach: i32, ghost: Option<Stance>) {
    let (tiles, stance) = (&scene.level.tiles, scene.player.stance);
    let window = Rect::around(cell_at(stance.position), reach);
    let gaze = Vec2::from_angle(stance.gaze());
    let is_in_wedge = |point: Vec2| {
        let offset = point - stance.position;
        offset.dot(gaze) >= offset.length() * libm::cosf(HALF_VIEW)
            && ray::in_sight(tiles, stance.position, point)
    };

    draw_border(frame, window.size * ZOOM);
    for place in (Rect { origin: Cell::ZERO, size: window.size * ZOOM }).cells() {
        let point = window.origin.as_vec2() + centre_of(place) / ZOOM.as_vec2();
        let drawn_glyph = match cell_at(point) {
            cell if !scene.is_charted(cell) || !tiles.contains(cell) => FOG,
            cell if tiles.is_solid(cell) => Glyph::new('▓', Ink::SLATE),
            _ if is_in_wedge(point) => Glyph::new(':', Ink::ORANGE),
            _ => Glyph::BLANK,
        };
        frame.put(place.x + 1, place.y + 1, drawn_glyph);
    }

    let mut put = |cell: Cell, rows: [[char; 2]; 2], ink| {
        let corner = (cell - window.origin) * ZOOM + Cell::new(2, 1);
        for offset in (Rect { origin: Cell::ZERO, size: Cell::splat(2) }).cells() {
            let glyph = rows[offset.y as usize][offset.x as usize];
            frame.put(corner.x + offset.x, corner.y + offset.y, Glyph::new(glyph, ink));
        }
    };
    if let Some(ghost) = ghost {
        let cell = cell_at(ghost.position).clamp(window.origin, window.origin + window.size - 1);
        put(cell, [['@', heading(ghost)], ['░', '░']], Ink::WHITE);
    }
    for (cell, subject, _) in shown(scene) {
        let Glyph { character: glyph, ink } = subject.symbol();
        put(cell, [[glyph; 2]; 2], ink);
    }
    put(window.centre(), [['@', heading(stance)], ['▀', '▀']], Ink::GREEN);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::input::Action;
    use crate::render::{Look, Renderer};

    #[test]
    fn it_shows_all_within_three_cells_and_nothing_beyond() {
        let (mut renderer, mut monsters, mut wedges) = (Renderer::new(Look::Classic), 0, 0);
        for seed in 0..40 {
            let mut game = Game::hunt(&seed.to_string());
            for turn in 0..60 {
                game.hold(&[[Action::Forward, Action::TurnRight][turn % 3 / 2]], 25);
                let (scene, frame) = (game.scene(), renderer.draw(&game));
                let player = cell_at(scene.player.position());
                for offset in Rect::spanning(Cell::ZERO, Cell::splat(6)).cells() {
                    let (cell, corner) = (player + offset - 3, offset * ZOOM + 1);
                    let at = |place: Cell| frame.rows[place.y as usize][place.x as usize];
                    let mut drawn = Rect { origin: corner, size: ZOOM }.cells().map(at);
                    let expected = match cell {
                        _ if cell.distance_squared(player) > 9 => {
                            assert!(drawn.all(|drawn_glyph| drawn_glyph == FOG));
                            continue;
                        }
                        _ if cell == player => Glyph::new('@', Ink::GREEN),
                        _ if cell == cell_at(scene.creatures[0].position) => Glyph::new('M', Ink::RED),
                        _ if scene.items.iter().any(|gold| cell_at(gold.position) == cell) => {
                            Glyph::new('$', Ink::YELLOW)
                        }
                        _ => {
                            wedges += drawn.filter(|drawn_glyph| drawn_glyph.ink == Ink::ORANGE).count();
                            continue;
                        }
                    };
                    assert!(drawn.any(|drawn_glyph| drawn_glyph == expected), "seed {seed}:\n{frame}");
                    monsters += usize::from(expected.character == 'M');
                }
            }
        }
        assert!(monsters > 40 && wedges > 1000);
    }
}
