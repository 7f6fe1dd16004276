//! A figure as shapes, which are smooth at any size, and how it is turned into texels.

use glam::{UVec2, Vec2};

use crate::render::lit::texture::{Bitmap, Paint, Texel, Texture};
use crate::world::art::shapes::Shape;

const TEXELS_PER_CELL: f32 = 140.0;
const TEXELS_PER_UNIT: f32 = TEXELS_PER_CELL / 100.0;
/// A shape darkens what is behind it this far round, in hundredths of a cell, so that the two are told apart.
const SHADOW: f32 = 2.2;

pub struct Pose {
    pub texture: Texture,
    /// Its top left corner, in cells from the figure's foot, with y upward.
    pub corner: Vec2,
    size: Vec2,
}

impl Pose {
    pub fn new(texture: Texture, corner: Vec2, size: Vec2) -> Self {
        Self { texture, corner, size }
    }

    /// In cells.
    pub fn size(&self) -> Vec2 {
        self.size
    }
}

/// The shapes of one pose, with the paints and the scale of their figure.
pub struct Drawing<'a> {
    pub shapes: &'a [Shape],
    pub paints: &'a [Paint],
    pub scale: f32,
}

impl Drawing<'_> {
    pub fn rasterise(&self) -> Pose {
        let bounds = self.shapes.iter().filter(|shape| shape.paint != 0).map(Shape::bounds);
        let [least, most] = bounds.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or_default();
        let corner = Vec2::new(least.x, most.y);
        let mut bitmap =
            Bitmap::new(((most - least) * TEXELS_PER_UNIT).as_uvec2() + 1, |_, _| Texel::default());
        self.shapes.iter().for_each(|shape| self.draw(&mut bitmap, corner, shape));
        let size = bitmap.size.as_vec2() * self.scale / TEXELS_PER_CELL;
        Pose::new(Texture::new(bitmap, self.paints), corner * self.scale / 100.0, size)
    }

    fn draw(&self, bitmap: &mut Bitmap, corner: Vec2, shape: &Shape) {
        let per_unit = Vec2::new(TEXELS_PER_UNIT, -TEXELS_PER_UNIT);
        let [least, most] = shape.bounds();
        let [a, b] = [least - SHADOW, most + SHADOW]
            .map(|point| ((point - corner) * per_unit).as_uvec2().min(bitmap.size - 1));
        let (unplace, is_matt) = (
            shape.placing.inverse(),
            shape.paint != 0 && !self.paints[usize::from(shape.paint)].is_glowing(),
        );
        // A distance is only an estimate, so a little less than all of it is skipped.
        let texels_per_distance = 0.7 * TEXELS_PER_UNIT / unplace.matrix2.y_axis.length_squared().sqrt();
        for x in a.x..=b.x {
            let mut y = b.y;
            while y <= a.y {
                let contact = shape.outline.contact(
                    unplace.transform_point2(corner + (UVec2::new(x, y).as_vec2() + 0.5) / per_unit),
                );
                let texel = &mut bitmap.texels[(x * bitmap.size.y + y) as usize];
                if contact.distance <= 0.0 {
                    let light = if is_matt {
                        shape.light_on(contact.lean)
                    } else {
                        1.0 - 0.45 * contact.lean.length_squared()
                    };
                    *texel = Texel { shade: (255.0 * light * shape.shade) as u8, paint: shape.paint };
                } else if is_matt && contact.distance < SHADOW {
                    texel.shade = (f32::from(texel.shade) * (0.4 + 0.6 * contact.distance / SHADOW)) as u8;
                }
                y += 1 + u32::from(((contact.distance - SHADOW) * texels_per_distance) as u16);
            }
        }
    }
}
