//! The solids that figures are built of, and how the light falls on each.

use glam::{Affine2, Vec2, Vec3};

/// Toward the light: above, to the left and in front.
const KEY_LIGHT: Vec3 = Vec3::new(-0.45, 0.6, 0.66);
/// In hundredths of a cell, as all lengths here are.
const BEVEL: f32 = 2.5;

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    /// An ellipse, by its middle and its radii.
    Ball(Vec2, Vec2),
    /// A tapering tube through points, each with its radius.
    Limb(Vec<(Vec2, f32)>),
    /// A flat polygon with a bevelled edge.
    Plate(Vec<Vec2>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub outline: Outline,
    pub placing: Affine2,
    /// 0 cuts a hole.
    pub paint: u8,
    /// 1 is the paint itself. More is allowed, for a face that should stay bright in shadow.
    pub shade: f32,
}

/// Where a point stands to a shape.
pub struct Contact {
    /// Negative inside.
    pub distance: f32,
    /// How far the surface there leans, and which way: of length 1 at a round edge.
    pub lean: Vec2,
}

impl Shape {
    /// Two opposite corners of a box that holds it.
    pub fn bounds(&self) -> [Vec2; 2] {
        let discs = match &self.outline {
            Outline::Ball(middle, radii) => vec![(*middle, *radii)],
            Outline::Limb(joints) => {
                joints.iter().map(|&(point, radius)| (point, Vec2::splat(radius))).collect()
            }
            Outline::Plate(corners) => corners.iter().map(|&point| (point, Vec2::ZERO)).collect(),
        };
        discs.into_iter().fold([Vec2::INFINITY, Vec2::NEG_INFINITY], |[least, most], (point, radii)| {
            let (middle, matrix) = (self.placing.transform_point2(point), self.placing.matrix2);
            let (across, up) = (matrix.x_axis * radii.x, matrix.y_axis * radii.y);
            let reach = (across * across + up * up).map(f32::sqrt);
            [least.min(middle - reach), most.max(middle + reach)]
        })
    }

    /// From 0 to 1, for a surface that leans so before the shape is placed.
    pub fn light_on(&self, lean: Vec2) -> f32 {
        let turned = self.placing.transform_vector2(lean);
        let lean =
            turned / (turned.length_squared() + 1e-9).sqrt() * lean.length_squared().clamp(0.0, 1.0).sqrt();
        let normal = lean.extend((1.0 - lean.length_squared()).clamp(0.0, 1.0).sqrt());
        0.42 + 0.58 * normal.dot(KEY_LIGHT).clamp(0.0, 2.0)
    }
}

impl Outline {
    /// What drawing it costs for each texel.
    pub fn points(&self) -> usize {
        match self {
            Self::Ball(..) => 1,
            Self::Limb(joints) => joints.len(),
            Self::Plate(corners) => corners.len(),
        }
    }

    pub fn contact(&self, point: Vec2) -> Contact {
        match self {
            Self::Ball(middle, radii) => {
                let lean = (point - *middle) / *radii;
                Contact { distance: (lean.length_squared().sqrt() - 1.0) * radii.min_element(), lean }
            }
            Self::Limb(joints) => {
                let contacts = joints.windows(2).map(|pair| {
                    let [(from, first), (to, last)] = [pair[0], pair[1]];
                    let (offset, share) = offset_from_line(point, from, to);
                    let radius = first + (last - first) * share;
                    Contact {
                        distance: offset.length_squared().sqrt() - radius,
                        lean: offset / radius.max(0.1),
                    }
                });
                contacts
                    .min_by(|a, b| a.distance.total_cmp(&b.distance))
                    .unwrap_or(Contact { distance: f32::MAX, lean: Vec2::ZERO })
            }
            Self::Plate(corners) => {
                let (mut nearest, mut is_inside) = (Vec2::splat(1e6), false);
                for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                    let offset = offset_from_line(point, from, to).0;
                    nearest =
                        if offset.length_squared() < nearest.length_squared() { offset } else { nearest };
                    is_inside ^= (from.y > point.y) != (to.y > point.y)
                        && ((to - from).perp_dot(point - from) > 0.0) == (to.y > from.y);
                }
                let depth = nearest.length_squared().sqrt();
                let inward = nearest / (depth + 1e-6);
                Contact {
                    distance: if is_inside { -depth } else { depth },
                    lean: inward * -0.8 * (1.0 - depth / BEVEL).clamp(0.0, 1.0),
                }
            }
        }
    }
}

/// From the nearest point of a line to `point`, and how far along the line that is.
fn offset_from_line(point: Vec2, from: Vec2, to: Vec2) -> (Vec2, f32) {
    let share = if from == to {
        0.0
    } else {
        ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0)
    };
    (point - from.lerp(to, share), share)
}
