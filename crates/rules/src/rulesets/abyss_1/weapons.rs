//! The weapons and the missiles. Damage is in quarters, and each weapon deals about ten a second to one enemy.

use crate::game::missile::{Blow, Flight, Missile};
use crate::game::time::{per_tick, seconds};
use crate::game::weapons::{Stroke, Weapon, WeaponKind};

pub const ALL: &[Weapon] = &[SWORD, PIKE, MAUL, KNIVES, CROSSBOW];

const fn quick(damage: u32, reach: f32, arc: f32, lands: f32, lasts: f32) -> Stroke {
    let (lands, lasts) = (seconds(lands), seconds(lasts));
    Stroke { damage, reach, arc, sweeps: false, lands, lasts, stop: 3, force: 0.3, step: 0.0, missile: None }
}

const fn heavy(damage: u32, reach: f32, arc: f32, lands: f32, lasts: f32) -> Stroke {
    Stroke { sweeps: true, stop: 6, force: 2.0, ..quick(damage, reach, arc, lands, lasts) }
}

pub const fn shot(flight: Flight, kick: f32) -> Stroke {
    Stroke { missile: Some(flight.missile), step: -kick, ..quick(flight.damage, 8.0, 0.12, 0.02, 0.8) }
}

pub const SWORD: Weapon = Weapon {
    kind: WeaponKind::Sword,
    quick: quick(4, 1.7, 0.7, 0.08, 0.36),
    heavy: heavy(9, 2.0, 1.3, 0.1, 0.45),
    charge: seconds(0.7),
    from_behind: 150,
};

pub const PIKE: Weapon = Weapon {
    kind: WeaponKind::Pike,
    quick: Stroke { sweeps: true, force: 0.5, ..quick(4, 2.7, 0.2, 0.11, 0.45) },
    heavy: Stroke { force: 2.6, step: 0.7, ..heavy(10, 3.2, 0.25, 0.11, 0.5) },
    charge: seconds(0.8),
    from_behind: 150,
};

pub const MAUL: Weapon = Weapon {
    kind: WeaponKind::Maul,
    quick: Stroke { sweeps: true, stop: 5, force: 0.45, ..quick(8, 1.9, 0.7, 0.24, 0.78) },
    heavy: Stroke { stop: 8, force: 2.8, ..heavy(15, 2.3, 3.2, 0.16, 0.7) },
    charge: seconds(1.15),
    from_behind: 150,
};

pub const KNIVES: Weapon = Weapon {
    kind: WeaponKind::Knives,
    quick: Stroke { stop: 1, force: 0.05, ..quick(3, 1.4, 0.6, 0.05, 0.24) },
    heavy: Stroke { sweeps: false, force: 1.3, step: 1.4, ..heavy(8, 1.8, 0.6, 0.12, 0.36) },
    charge: seconds(0.55),
    from_behind: 250,
};

pub const CROSSBOW: Weapon = Weapon {
    kind: WeaponKind::Crossbow,
    quick: shot(QUARREL, 0.0),
    heavy: shot(HARPOON, 0.3),
    charge: seconds(1.25),
    from_behind: 150,
};

pub const MISSILES: &[Flight] = &[BOLT, ARROW, EMBER, FROST, QUARREL, HARPOON, CRESCENT];
pub const BOLT: Flight = flight(Missile::Bolt, 7.0, 6, Blow::Ember);
pub const ARROW: Flight = flight(Missile::Arrow, 10.0, 6, Blow::Blade);
pub const EMBER: Flight = flight(Missile::Ember, 12.0, 8, Blow::Ember);
pub const FROST: Flight = flight(Missile::Frost, 14.0, 2, Blow::Frost);
pub const CRESCENT: Flight = flight(Missile::Crescent, 11.0, 5, Blow::Heavy);
pub const QUARREL: Flight = flight(Missile::Quarrel, 22.0, 4, Blow::Blade);
pub const HARPOON: Flight = flight(Missile::Harpoon, 24.0, 11, Blow::Heavy);

/// `speed` is in cells a second.
const fn flight(missile: Missile, speed: f32, damage: u32, blow: Blow) -> Flight {
    Flight { missile, speed: per_tick(speed), hearts: 1, damage, blow }
}
