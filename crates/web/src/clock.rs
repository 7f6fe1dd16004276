//! Turns the display's uneven frames into a fixed 60 Hz tick.

use voidwalker_rules::game::time::TICKS_PER_SECOND;

const TICK_MS: f64 = 1000.0 / TICKS_PER_SECOND as f64;
/// A longer gap is a stall or a hidden tab. Catching up would be a jump, so it counts as one tick.
const LONGEST_FRAME_MS: f64 = 250.0;

pub struct Clock {
    owed_ms: f64,
    speed: f64,
}

impl Default for Clock {
    fn default() -> Self {
        Self { owed_ms: 0.0, speed: 1.0 }
    }
}

impl Clock {
    /// Sets how many seconds of play pass in a real one. The rules never know.
    pub fn set_speed(&mut self, speed: f64) -> Result<(), &'static str> {
        if !(0.25..=2.0).contains(&speed) {
            return Err("the game speed must be from 0.25 to 2");
        }
        self.speed = speed;
        Ok(())
    }

    /// A film may go faster than play.
    pub fn set_film_speed(&mut self, speed: f64) {
        self.speed = if speed > 0.25 { speed.min(8.0) } else { 0.25 };
    }

    /// The number of ticks to play for `elapsed_ms` of real time.
    pub fn advance(&mut self, elapsed_ms: f64) -> u32 {
        self.owed_ms +=
            if elapsed_ms > LONGEST_FRAME_MS { TICK_MS } else { elapsed_ms.max(0.0) * self.speed };
        let ticks = (self.owed_ms / TICK_MS).floor();
        self.owed_ms -= ticks * TICK_MS;
        ticks as u32
    }

    /// How far real time has run toward the next tick, from 0 to 1.
    pub fn blend(&self) -> f32 {
        (self.owed_ms / TICK_MS) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_runs_at_one_speed_at_any_refresh_rate() {
        for hertz in [10, 30, 60, 144, 240] {
            let mut clock = Clock::default();
            let ticks: u32 = (0..hertz * 10).map(|_| clock.advance(1000.0 / f64::from(hertz))).sum();
            assert!((ticks as f32 + clock.blend() - 600.0).abs() < 1e-3, "{ticks} ticks at {hertz} Hz");
        }
    }

    #[test]
    fn half_speed_plays_half_the_ticks_and_a_bad_speed_changes_nothing() {
        let mut clock = Clock::default();
        clock.set_speed(0.5).unwrap();
        assert!([0.0, 2.1, f64::NAN].into_iter().all(|speed| clock.set_speed(speed).is_err()));
        assert_eq!((0..10).map(|_| clock.advance(101.0)).sum::<u32>(), 30);
    }

    #[test]
    fn a_minute_away_is_no_jump() {
        assert_eq!(Clock::default().advance(60_000.0), 1);
    }
}
