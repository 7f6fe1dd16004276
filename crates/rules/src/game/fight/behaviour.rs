//! How each kind of creature behaves. Each behaviour is a file, written in the verbs of [`Actor`].

mod bloat;
mod boss;
mod brute;
mod cultist;
mod mimic;
mod rat;
mod skull;

use super::actor::Behaviour;
use crate::game::bestiary::CreatureKind;

pub fn of(kind: CreatureKind) -> Behaviour {
    match kind {
        CreatureKind::Skull | CreatureKind::Monster => skull::BEHAVIOUR,
        CreatureKind::Rat => rat::BEHAVIOUR,
        CreatureKind::Cultist => cultist::BEHAVIOUR,
        CreatureKind::Brute => brute::BEHAVIOUR,
        CreatureKind::Mimic => mimic::BEHAVIOUR,
        CreatureKind::Bloat => bloat::BEHAVIOUR,
        CreatureKind::King => boss::BEHAVIOUR,
        _ => rat::BEHAVIOUR,
    }
}
