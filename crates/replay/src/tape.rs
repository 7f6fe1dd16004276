//! A run's commands as bytes. Each is marked from those before it, and only the surprise is coded.
//!
//! Every constant and step here and in the coder is part of the format.

use voidwalker_rules::input::{Command, GRAINS, Parts};

use super::coder::{Coder, Odds};

/// There is room for actions that are yet to come.
const ACTIONS: usize = 24;
/// The last of them says that the 16 bits of a request follow. No tape of version 1 has it.
const HAS_REQUEST: u32 = 1 << (ACTIONS - 1);
/// The most binary digits of an axis's surprise.
const DIGITS: usize = 19;
/// How many sizes of recent surprise have odds of their own.
const MOODS: usize = 12;
/// No command has an axis beyond this.
const FURTHEST: i32 = 1 << 16;

fn digits(number: u32) -> usize {
    (u32::BITS - number.leading_zeros()) as usize
}

#[derive(Clone, Copy)]
struct Axis {
    /// Its last two values, the latest first.
    past: [i32; 2],
    /// How far out each way of guessing has been lately, four times over.
    misses: [u32; 3],
    moves: [[Odds; 2]; 8],
    is_coarse: [Odds; 2],
    is_longer: [[Odds; DIGITS]; MOODS],
    second_digit: [[Odds; DIGITS]; MOODS],
    is_slower: [Odds; MOODS],
}

impl Axis {
    const AT_REST: Self = Self {
        past: [0; 2],
        misses: [0; 3],
        moves: [[Odds::EVEN; 2]; 8],
        is_coarse: [Odds::EVEN; 2],
        is_longer: [[Odds::EVEN; DIGITS]; MOODS],
        second_digit: [[Odds::EVEN; DIGITS]; MOODS],
        is_slower: [Odds::EVEN; MOODS],
    };

    /// A hand that moves one axis of a pair is likely to move the other.
    fn exchange(&mut self, coder: &mut Coder, mut value: i32, grain: i32, partner_moves: bool) -> i32 {
        let [last, before] = self.past;
        // Steady, shaky, or changing its pace.
        let guesses = [last, i32::midpoint(last, before), 2 * last - before];
        let best = (1..3).fold(0, |best, way| if self.misses[way] < self.misses[best] { way } else { best });
        let pace = digits((2 * last.abs() + before.abs()) as u32 / grain as u32).min(7);
        if coder.decide(&mut self.moves[pace][usize::from(partner_moves)], value != 0) {
            let is_coarse =
                coder.decide(&mut self.is_coarse[usize::from(last % grain == 0)], value % grain == 0);
            let step = if is_coarse { grain } else { 1 };
            let (guess, way) = (guesses[best] / step, if last < 0 { -1 } else { 1 });
            let mood = digits(self.misses[best] / step as u32).min(MOODS - 1);
            let surprise = self.exchange_surprise(coder, (value / step - guess) * way, mood);
            value = ((guess + surprise * way) * step).clamp(-FURTHEST, FURTHEST);
        }
        for (miss, guess) in self.misses.iter_mut().zip(guesses) {
            *miss = *miss * 3 / 4 + value.abs_diff(guess);
        }
        self.past = [value, last];
        value
    }

    /// As how many digits it has, then those after the first, and then its sign.
    fn exchange_surprise(&mut self, coder: &mut Coder, surprise: i32, mood: usize) -> i32 {
        let (size, mut length) = (surprise.unsigned_abs(), 0);
        while length < DIGITS - 1 && coder.decide(&mut self.is_longer[mood][length], digits(size) > length) {
            length += 1;
        }
        if length == 0 {
            return 0;
        }
        let mut found = 1;
        for place in (0..length - 1).rev() {
            let mut even = Odds::EVEN;
            let odds = if found == 1 { &mut self.second_digit[mood][length] } else { &mut even };
            found = 2 * found + i32::from(coder.decide(odds, size >> place & 1 == 1));
        }
        if coder.decide(&mut self.is_slower[mood], surprise < 0) { -found } else { found }
    }
}

#[derive(Clone)]
pub struct Tape {
    coder: Coder,
    ticks: u32,
    actions: u32,
    /// The tick on which the actions last changed.
    changed_at: u32,
    any_change: [Odds; 10],
    /// For each action, by whether it is held, and whether an earlier one has changed in this tick.
    changes: [[[Odds; 2]; 2]; ACTIONS],
    axes: [Axis; 4],
}

impl Tape {
    pub fn blank() -> Box<Self> {
        Box::new(Self {
            coder: Coder::writing(),
            ticks: 0,
            actions: 0,
            changed_at: 0,
            any_change: [Odds::EVEN; 10],
            changes: [[[Odds::EVEN; 2]; 2]; ACTIONS],
            axes: [Axis::AT_REST; 4],
        })
    }

    /// Passes each command to `receive`, and returns a tape that goes on after them. Nothing, unless the bytes are
    /// exactly that many commands.
    pub fn read(bytes: Vec<u8>, ticks: u32, receive: &mut dyn FnMut(Command)) -> Option<Box<Self>> {
        let mut tape = Self::blank();
        tape.coder = Coder::reading(bytes);
        while tape.ticks < ticks {
            tape.coder.window()?;
            receive(tape.exchange(Parts::default()).command());
        }
        tape.coder = std::mem::replace(&mut tape.coder, Coder::writing()).into_writer()?;
        Some(tape)
    }

    pub fn push(&mut self, command: Command) {
        self.exchange(Parts::of(command));
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The bytes that no later command will change.
    pub fn settled(&self) -> &[u8] {
        &self.coder.bytes
    }

    /// All that follows the first `skipped` bytes.
    pub fn bytes_after(&self, skipped: usize) -> Vec<u8> {
        [&self.settled()[skipped..], &self.coder.ending()].concat()
    }

    pub fn reserve(&mut self, bytes: usize) {
        self.coder.bytes.reserve(bytes);
    }

    fn exchange(&mut self, Parts { actions, mut axes, request }: Parts) -> Parts {
        let actions = if request == 0 { actions } else { actions | HAS_REQUEST };
        let (coder, changed) = (&mut self.coder, actions ^ self.actions);
        if coder.decide(&mut self.any_change[digits(self.ticks - self.changed_at).min(9)], changed != 0) {
            let before = self.actions;
            for (action, odds) in self.changes.iter_mut().enumerate() {
                let odds = &mut odds[before as usize >> action & 1][usize::from(self.actions != before)];
                self.actions ^= u32::from(coder.decide(odds, changed >> action & 1 == 1)) << action;
            }
            self.changed_at = self.ticks;
        }
        for axis in 0..axes.len() {
            let partner_moves = self.axes[axis ^ 1].past[0] != 0;
            axes[axis] = self.axes[axis].exchange(coder, axes[axis], GRAINS[axis], partner_moves);
        }
        let bits = if self.actions & HAS_REQUEST == 0 { 0 } else { u16::BITS };
        let mut exchange_bit =
            |bit| u16::from(coder.decide(&mut { Odds::EVEN }, request >> bit & 1 == 1)) << bit;
        let request = (0..bits).fold(0, |number, bit| number | exchange_bit(bit));
        self.ticks += 1;
        Parts { actions: self.actions, axes, request }
    }
}
