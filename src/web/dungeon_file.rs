//! A typed dungeon, as JavaScript reads it.
