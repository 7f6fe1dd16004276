//! A device that cannot keep up gets fewer spans before it gets fewer frames.

const AIM_MS: f64 = 1000.0 / 60.0;
/// As a share of the usual spans. With fewer, wares and the exit lose their colours.
const LOWEST_QUALITY: f32 = 0.6;
/// Frames are late above the first share of the aim, and on time below the second.
const LATE: (f64, f64) = (1.12, 1.04);
/// A second's change of quality. It falls slowly enough to measure the effect,
/// and rises more slowly still, so as not to risk a stutter again.
const RATES: (f32, f32) = (0.2, 0.04);
/// A longer gap is a stall or a hidden tab, and says nothing of the device.
const LONGEST_FRAME_MS: f64 = 250.0;
const SMOOTHING: f64 = 0.06;
/// Fewer spans must bring frames to this share of the time that they took, or they are no help.
const WORTHWHILE: f64 = 0.96;
const TRIAL_MS: f64 = 3000.0;

/// It tells of the device, so an element keeps one for all its runs.
#[wasm_bindgen::prelude::wasm_bindgen]
pub struct Pace {
    /// The time between frames, smoothed.
    interval_ms: f64,
    /// It is longer than usual on a display that is held to 30 frames a second.
    aim_ms: f64,
    quality: f32,
    /// While frames are late: the longest that they have been, and for how long they have been so.
    trial: (f64, f64),
}

#[wasm_bindgen::prelude::wasm_bindgen]
impl Pace {
    pub fn new() -> Self {
        Self { interval_ms: AIM_MS, aim_ms: AIM_MS, quality: 1.0, trial: (0.0, 0.0) }
    }
}

impl Pace {
    /// The share of the usual spans to draw, after a frame that came `elapsed_ms` after the last.
    pub fn quality_after(&mut self, elapsed_ms: f64) -> f32 {
        if !(0.1..LONGEST_FRAME_MS).contains(&elapsed_ms) {
            return self.quality;
        }
        self.interval_ms += (elapsed_ms - self.interval_ms) * SMOOTHING;
        self.aim_ms = self.aim_ms.min(self.interval_ms.max(AIM_MS));
        let (lateness, seconds) = (self.interval_ms / self.aim_ms, elapsed_ms as f32 / 1000.0);
        if lateness < LATE.1 {
            (self.quality, self.trial) = ((self.quality + RATES.1 * seconds).min(1.0), (0.0, 0.0));
        } else if lateness > LATE.0 {
            self.quality = (self.quality - RATES.0 * seconds).max(LOWEST_QUALITY);
            self.trial = (self.trial.0.max(self.interval_ms), self.trial.1 + elapsed_ms);
            let is_steady = (elapsed_ms / self.interval_ms - 1.0).abs() < 1.0 - WORTHWHILE;
            if self.trial.1 > TRIAL_MS && is_steady && self.interval_ms > WORTHWHILE * self.trial.0 {
                (self.aim_ms, self.quality) = (self.interval_ms, 1.0);
            }
        }
        self.quality
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The quality after some seconds on a device whose frames take `frame_ms` for a given quality.
    fn after(pace: &mut Pace, seconds: f64, frame_ms: impl Fn(f64) -> f64) -> f32 {
        let mut left = seconds * 1000.0;
        while left > 0.0 {
            let elapsed = frame_ms(pace.quality.into());
            pace.quality_after(elapsed);
            left -= elapsed;
        }
        pace.quality
    }

    #[test]
    fn a_device_that_keeps_up_loses_nothing_at_any_refresh_rate() {
        for hertz in [60.0, 75.0, 144.0] {
            let mut pace = Pace::new();
            pace.quality_after(60_000.0);
            assert_eq!(after(&mut pace, 10.0, |_| 1000.0 / hertz), 1.0);
        }
    }

    #[test]
    fn a_slow_device_gives_up_only_the_spans_that_it_must_and_gets_them_back() {
        let mut pace = Pace::new();
        let quality = after(&mut pace, 10.0, |quality| (9.0 + 12.0 * quality).max(AIM_MS));
        assert!(quality > LOWEST_QUALITY && quality <= 0.81, "{quality}");
        assert_eq!(after(&mut pace, 20.0, |_| AIM_MS), 1.0);
        assert_eq!(after(&mut pace, 10.0, |quality| 20.0 + 20.0 * quality), LOWEST_QUALITY);
    }

    #[test]
    fn a_display_that_is_held_to_thirty_frames_keeps_its_spans() {
        assert_eq!(after(&mut Pace::new(), 10.0, |_| 2.0 * AIM_MS), 1.0);
    }
}
