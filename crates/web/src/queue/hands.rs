//! Models of restless hands, to measure what half an hour of them records as.
//! docs/contributors/replays.md describes them.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use voidwalker_replay::Tape;
use voidwalker_rules::input::Action::{self, Back, Cast, Dash, Forward, Guard, Interact, Left, Right};

use super::InputQueue;

const HALF_AN_HOUR_MS: u32 = 30 * 60 * 1000;
/// As in www/input/.
const RADIANS_PER_PIXEL: f32 = 0.0028;
const STICK_RADIANS_PER_MS: Vec2 = Vec2::new(0.0032, 0.0014);
/// Each key, with the mean milliseconds for which it is up and down.
const BUTTONS: [(Action, f32, f32); 4] =
    [(Interact, 450.0, 120.0), (Guard, 3000.0, 300.0), (Dash, 3000.0, 100.0), (Cast, 8000.0, 100.0)];
const WALKING: [(Action, f32, f32); 4] =
    [(Forward, 600.0, 1400.0), (Back, 4000.0, 400.0), (Left, 1500.0, 400.0), (Right, 1500.0, 400.0)];

struct Dice(u64);

impl Dice {
    fn between(&mut self, least: f32, most: f32) -> f32 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        least + (most - least) * (self.0 >> 40) as f32 / (1 << 24) as f32
    }

    /// Each axis is near enough normal, with a deviation of 1.
    fn noise(&mut self) -> Vec2 {
        [(); 2].map(|()| [(); 3].map(|()| self.between(-1.0, 1.0)).iter().sum()).into()
    }
}

/// One sweep of the view after another: a short rest, a slow tracking, or a flick.
#[derive(Default)]
struct Aim {
    radians: Vec2,
    ms: f32,
    length_ms: f32,
}

impl Aim {
    /// Radians in the next millisecond.
    fn next(&mut self, dice: &mut Dice) -> Vec2 {
        if self.ms >= self.length_ms {
            let (degrees, ms) = match dice.between(0.0, 1.0) {
                ..0.15 => (0.0, dice.between(100.0, 600.0)),
                ..0.65 => (dice.between(3.0, 50.0), dice.between(300.0, 1500.0)),
                _ => (dice.between(20.0, 180.0), dice.between(150.0, 450.0)),
            };
            let way = Vec2::new(dice.between(-1.0, 1.0).signum(), dice.between(-0.25, 0.25));
            *self = Self { radians: way * degrees.to_radians(), ms: 0.0, length_ms: ms };
        }
        self.ms += 1.0;
        let tremor = 1.0 + 0.15 * (self.ms * TAU / 100.0).sin();
        self.radians / self.length_ms * 2.0 * (PI * self.ms / self.length_ms).sin().powi(2) * tremor
    }
}

/// The bytes of half an hour in which `keys` are tapped, and `each_ms` is called with whether a frame is due.
fn size_of_half_an_hour(
    display_hertz: u32,
    keys: &[(Action, f32, f32)],
    mut each_ms: impl FnMut(u32, bool, &mut InputQueue, &mut Dice),
) -> usize {
    let (mut queue, mut tape, mut dice) = (InputQueue::default(), Tape::blank(), Dice(1));
    let (mut are_down, mut commands) = (vec![false; keys.len()], Vec::new());
    for ms in 1..=HALF_AN_HOUR_MS {
        for (&(action, up, down), is_down) in keys.iter().zip(&mut are_down) {
            if dice.between(0.0, if *is_down { down } else { up }) < 1.0 {
                *is_down = !*is_down;
                if *is_down { queue.press(action) } else { queue.release(action) }
            }
        }
        let is_frame = ms * display_hertz / 1000 > (ms - 1) * display_hertz / 1000;
        each_ms(ms, is_frame, &mut queue, &mut dice);
        while is_frame && tape.ticks() < ms * 60 / 1000 {
            commands.push(queue.next_command());
            tape.push(commands[commands.len() - 1]);
        }
    }
    let (bytes, mut read) = (tape.bytes_after(0), Vec::new());
    Tape::read(bytes.clone(), 108_000, &mut |command| read.push(command)).unwrap();
    assert!(read == commands);
    bytes.len()
}

fn by_mouse(display_hertz: u32, ms_between_reports: u32, sensitivity: f32) -> usize {
    let (mut aim, mut pixels, mut unreported) = (Aim::default(), Vec2::ZERO, Vec2::ZERO);
    size_of_half_an_hour(display_hertz, &[BUTTONS, WALKING].concat(), |ms, _, queue, dice| {
        let step = RADIANS_PER_PIXEL * sensitivity;
        unreported += aim.next(dice) / step;
        if ms % ms_between_reports == 0 {
            // The faster a hand moves, the less exactly it does, along its way and across it.
            pixels += unreported + dice.noise() * Vec2::new(0.15, 0.05) * unreported.length();
            queue.turn(pixels.x.trunc() * step);
            queue.pitch(pixels.y.trunc() * step);
            (pixels, unreported) = (pixels.fract(), Vec2::ZERO);
        }
    })
}

fn by_sticks(display_hertz: u32) -> usize {
    let (mut aim, mut wish, mut thumb, mut last_frame) = (Aim::default(), Vec2::ZERO, Vec2::ZERO, 0);
    size_of_half_an_hour(display_hertz, &BUTTONS, |ms, is_frame, queue, dice| {
        if dice.between(0.0, 500.0) < 1.0 {
            wish = Vec2::from_angle(dice.noise().x) * dice.between(-0.3, 2.0).clamp(0.0, 1.0);
        }
        thumb = thumb.lerp(wish, 1.0 / 60.0);
        let look = aim.next(dice) / STICK_RADIANS_PER_MS;
        if is_frame {
            let mut read = |stick: Vec2| match stick.clamp_length_max(1.0) {
                stick if stick.length() < 0.02 => Vec2::ZERO,
                stick => ((stick + dice.noise() * 0.01) * 127.0).round() / 127.0,
            };
            queue.hold_stick(read(thumb));
            let radians =
                read(look) * STICK_RADIANS_PER_MS * (ms - std::mem::replace(&mut last_frame, ms)) as f32;
            queue.turn(radians.x);
            queue.pitch(radians.y);
        }
    })
}

/// `--nocapture` shows the figures.
#[test]
fn half_an_hour_by_mouse_is_at_most_a_hundred_kilobytes() {
    for (display_hertz, ms_between_reports, sensitivity) in
        [(60, 8, 1.0), (144, 1, 1.0), (144, 8, 0.2), (60, 8, 3.0)]
    {
        let bytes = by_mouse(display_hertz, ms_between_reports, sensitivity);
        println!(
            "mouse: {display_hertz} Hz, every {ms_between_reports} ms, sensitivity {sensitivity}: {bytes}"
        );
        assert!(bytes <= 99_000, "a kilobyte is left for the rest of the file");
    }
}

#[test]
fn half_an_hour_by_two_sticks_is_at_most_a_hundred_and_fifty_kilobytes() {
    for display_hertz in [60, 144] {
        let bytes = by_sticks(display_hertz);
        println!("sticks: {display_hertz} Hz: {bytes}");
        assert!(bytes <= 149_000);
    }
}
