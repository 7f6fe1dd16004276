//! A device that cannot keep up gets fewer spans before it gets fewer frames.

const AIM_MS: f64 = 1000.0 / 60.0;
/// The most of the usual spans that are given up. With fewer than the rest, wares and the exit lose their colours.
const MOST_THRIFT: f32 = 0.4;
/// Frames are late above the first share of the aim, and on time below the second.
const LATE: (f64, f64) = (1.12, 1.04);
/// A second's change of thrift. It rises no faster than the smoothed interval can show whether it helps,
/// and is slow to risk a stutter again.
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
    thrift: f32,
    /// While frames are late: the longest that they have been, and for how long they have been so.
    trial: (f64, f64),
}

#[wasm_bindgen::prelude::wasm_bindgen]
impl Pace {
    pub fn new() -> Self {
        Self { interval_ms: AIM_MS, aim_ms: AIM_MS, thrift: 0.0, trial: (0.0, 0.0) }
    }
}

impl Pace {
    /// The share of the usual spans to do without, after a frame that came `elapsed_ms` after the last.
    pub fn thrift_after(&mut self, elapsed_ms: f64) -> f32 {
        if !(0.1..LONGEST_FRAME_MS).contains(&elapsed_ms) {
            return self.thrift;
        }
        self.interval_ms += (elapsed_ms - self.interval_ms) * SMOOTHING;
        self.aim_ms = self.aim_ms.min(self.interval_ms.max(AIM_MS));
        let (lateness, seconds) = (self.interval_ms / self.aim_ms, elapsed_ms as f32 / 1000.0);
        if lateness < LATE.1 {
            (self.thrift, self.trial) = ((self.thrift - RATES.1 * seconds).max(0.0), (0.0, 0.0));
        } else if lateness > LATE.0 {
            self.thrift = (self.thrift + RATES.0 * seconds).min(MOST_THRIFT);
            self.trial = (self.trial.0.max(self.interval_ms), self.trial.1 + elapsed_ms);
            let is_steady = (elapsed_ms / self.interval_ms - 1.0).abs() < 1.0 - WORTHWHILE;
            if self.trial.1 > TRIAL_MS && is_steady && self.interval_ms > WORTHWHILE * self.trial.0 {
                (self.aim_ms, self.thrift) = (self.interval_ms, 0.0);
            }
        }
        self.thrift
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The thrift after some seconds on a device whose frames take `frame_ms` for a given thrift.
    fn after(pace: &mut Pace, seconds: f64, frame_ms: impl Fn(f64) -> f64) -> f32 {
        let mut left = seconds * 1000.0;
        while left > 0.0 {
            let elapsed = frame_ms(pace.thrift.into());
            pace.thrift_after(elapsed);
            left -= elapsed;
        }
        pace.thrift
    }

    #[test]
    fn a_device_that_keeps_up_loses_nothing_at_any_refresh_rate() {
        for hertz in [60.0, 75.0, 144.0] {
            let mut pace = Pace::new();
            pace.thrift_after(60_000.0);
            assert_eq!(after(&mut pace, 10.0, |_| 1000.0 / hertz), 0.0);
        }
    }

    #[test]
    fn a_slow_device_gives_up_only_the_spans_that_it_must_and_gets_them_back() {
        let mut pace = Pace::new();
        let thrift = after(&mut pace, 10.0, |thrift| (21.0 - 12.0 * thrift).max(AIM_MS));
        assert!((0.19..MOST_THRIFT).contains(&thrift), "{thrift}");
        assert_eq!(after(&mut pace, 20.0, |_| AIM_MS), 0.0);
        assert_eq!(after(&mut pace, 10.0, |thrift| 40.0 - 20.0 * thrift), MOST_THRIFT);
    }

    #[test]
    fn a_display_that_is_held_to_thirty_frames_keeps_its_spans() {
        assert_eq!(after(&mut Pace::new(), 10.0, |_| 2.0 * AIM_MS), 0.0);
    }
}
