//! How creatures behave. Each behaviour is a file, written in the verbs of `Actor`, and a row of the bestiary names it.

pub mod archer;
pub mod bat;
pub mod bishop;
pub mod bloat;
pub mod blot;
pub mod boss;
pub mod brute;
pub mod cultist;
pub mod drowned;
pub mod hound;
pub mod knight;
pub mod mimic;
pub mod monster;
pub mod rat;
pub mod sapper;
pub mod scribe;
pub mod skull;
pub mod spider;
pub mod thief;
pub mod wraith;
