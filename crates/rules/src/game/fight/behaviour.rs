//! How each kind of creature behaves. Each behaviour is a file, written in the verbs of [`Actor`].

mod archer;
mod bat;
mod bishop;
mod bloat;
mod boss;
mod brute;
mod cultist;
mod drowned;
mod hound;
mod knight;
mod mimic;
mod rat;
mod sapper;
mod skull;
mod spider;
mod wraith;

use super::actor::Behaviour;
use crate::game::bestiary::CreatureKind;
pub use boss::lingers;

pub fn of(kind: CreatureKind) -> Behaviour {
    match kind {
        CreatureKind::Skull | CreatureKind::Monster => skull::BEHAVIOUR,
        CreatureKind::Rat => rat::BEHAVIOUR,
        CreatureKind::Cultist => cultist::BEHAVIOUR,
        CreatureKind::Brute => brute::BEHAVIOUR,
        CreatureKind::Mimic => mimic::BEHAVIOUR,
        CreatureKind::Bloat => bloat::BEHAVIOUR,
        CreatureKind::Drowned => drowned::BEHAVIOUR,
        CreatureKind::Archer => archer::BEHAVIOUR,
        CreatureKind::Hound => hound::BEHAVIOUR,
        CreatureKind::Bat => bat::BEHAVIOUR,
        CreatureKind::Sapper => sapper::BEHAVIOUR,
        CreatureKind::Spider => spider::BEHAVIOUR,
        CreatureKind::Knight => knight::BEHAVIOUR,
        CreatureKind::Bishop => bishop::BEHAVIOUR,
        CreatureKind::Wraith => wraith::BEHAVIOUR,
        CreatureKind::King | CreatureKind::Warden | CreatureKind::Abbess => boss::BEHAVIOUR,
    }
}
