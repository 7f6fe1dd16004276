//! How each weapon moves in the hand: a table of key places, and the way between them.

use glam::{FloatExt, Vec4};

use crate::game::arms::{Arms, Motion};
use crate::game::weapons::{Stroke, WeaponKind};

/// Where the fist is: columns right of the middle, the row, degrees of lean to the right, and the
/// percentage by which it is nearer.
type Keyframe = [i8; 4];

pub struct Keyframes {
    rest: Keyframe,
    guard: Keyframe,
    /// Drawn back, arriving, and following through. A heavy blow is charged in the first.
    quick: [Keyframe; 3],
    heavy: [Keyframe; 3],
    /// The stretch of its art, in cells above the fist, that leaves a trail.
    pub edge: [f32; 2],
}

const SWORD: Keyframes = Keyframes {
    rest: [50, 51, -17, 0],
    guard: [30, 41, -76, 10],
    quick: [[52, 46, 22, 5], [24, 45, -48, 0], [-16, 54, -88, 0]],
    heavy: [[44, 46, 42, 22], [10, 47, -35, 10], [-30, 58, -90, 0]],
    edge: [0.65, 0.97],
};

const PIKE: Keyframes = Keyframes {
    rest: [50, 56, -30, 0],
    guard: [26, 40, -80, 0],
    quick: [[58, 62, -38, 15], [26, 44, -36, -28], [29, 46, -36, -22]],
    heavy: [[62, 62, -48, 30], [20, 39, -37, -45], [24, 42, -37, -38]],
    edge: [1.1, 1.22],
};

const MAUL: Keyframes = Keyframes {
    rest: [52, 55, -10, 0],
    guard: [26, 40, -82, 0],
    quick: [[58, 50, 30, 20], [28, 47, -48, -5], [-20, 58, -85, 0]],
    heavy: [[40, 36, 14, 45], [10, 55, -16, -15], [10, 60, -18, -20]],
    edge: [0.55, 0.9],
};

const KNIVES: Keyframes = Keyframes {
    rest: [44, 52, -18, 0],
    guard: [18, 46, -46, 5],
    quick: [[48, 54, -28, 12], [18, 39, -38, -18], [22, 42, -36, -12]],
    heavy: [[54, 42, 16, 20], [14, 40, -48, -10], [-6, 52, -75, -5]],
    edge: [0.55, 0.72],
};

const CROSSBOW: Keyframes = Keyframes {
    rest: [38, 54, -24, 0],
    guard: [26, 46, -62, 0],
    quick: [[34, 53, -24, 0], [36, 56, -14, 40], [48, 58, -52, 5]],
    heavy: [[0, 51, 0, 5], [0, 58, 4, 55], [48, 58, -52, 5]],
    edge: [0.0, 0.0],
};

/// Ticks in which the guard comes up, and a heavy blow is drawn back.
const GUARD_TICKS: f32 = 3.0;
const DRAW_TICKS: f32 = 12.0;

pub fn of(kind: WeaponKind) -> &'static Keyframes {
    match kind {
        WeaponKind::Sword => &SWORD,
        WeaponKind::Pike => &PIKE,
        WeaponKind::Maul => &MAUL,
        WeaponKind::Knives => &KNIVES,
        WeaponKind::Crossbow => &CROSSBOW,
    }
}

fn place(key: Keyframe) -> Vec4 {
    Vec4::from(key.map(f32::from))
}

/// The ages at which a blow is drawn back, arrives, has followed through, and is over.
pub fn beats(stroke: &Stroke) -> [f32; 4] {
    let (lands, lasts) = (stroke.lands as f32, stroke.lasts as f32);
    [(lands - 6.0).max(lands * 0.2), lands, lands.lerp(lasts, 0.25), lasts]
}

impl Keyframes {
    pub fn at_rest(&self) -> Vec4 {
        place(self.rest)
    }

    pub fn on_guard(&self) -> Vec4 {
        place(self.guard)
    }

    /// Where the right fist is, `age` ticks into what `arms` is doing.
    pub fn at(&self, arms: &Arms, stroke: &Stroke, is_backhand: bool, age: f32) -> Vec4 {
        let rest = self.at_rest();
        let keys = match arms.motion {
            Motion::Rest => return rest,
            Motion::Guard => return rest.lerp(place(self.guard), (age / GUARD_TICKS).min(1.0)),
            Motion::Charging | Motion::Charged => {
                let share = (age / DRAW_TICKS).min(1.0);
                return rest.lerp(place(self.heavy[0]), share * (2.0 - share));
            }
            Motion::Quick => &self.quick,
            Motion::Heavy => &self.heavy,
        };
        let side = if is_backhand { Vec4::new(-1.0, 1.0, -1.0, 1.0) } else { Vec4::ONE };
        let [drawn, arriving, through] = keys.map(|key| place(key) * side);
        let [drawn_at, arrives_at, through_at, ends_at] = beats(stroke);
        let share = |from, to| f32::inverse_lerp(from, to, age).min(1.0);
        if age < drawn_at {
            if arms.motion == Motion::Heavy { drawn } else { rest.lerp(drawn, share(0.0, drawn_at).sqrt()) }
        } else if age < arrives_at {
            drawn.lerp(arriving, share(drawn_at, arrives_at))
        } else if age < through_at {
            arriving.lerp(through, share(arrives_at, through_at))
        } else {
            through.lerp(rest, share(through_at, ends_at).powi(2))
        }
    }
}
