//! Chance, in the few forms that the generators need.

use rand::RngExt;

use crate::world::seed::Random;

pub struct Dice(pub Random);

impl Dice {
    /// From `least` to `most`, both included.
    pub fn roll(&mut self, least: i32, most: i32) -> i32 {
        self.0.random_range(least..most + 1)
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.roll(0, choices.len() as i32 - 1) as usize]
    }

    /// 1 or -1.
    pub fn sign(&mut self) -> i32 {
        2 * self.roll(0, 1) - 1
    }
}
