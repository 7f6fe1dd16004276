//! A binary range coder that learns the odds of each decision. One method both writes and reads, so that the
//! two cannot disagree. A byte that has been written never changes, so a run can be stored as it grows.
//!
//! This freezes a released format, so no library may replace it: a replay is exactly the bytes that it writes.

/// The odds of one kind of decision.
#[derive(Clone, Copy)]
pub struct Odds {
    /// The chance of a yes, in 65,536ths.
    yes: u16,
    /// It learns quickly at first.
    seen: u8,
}

/// The most decisions that the odds remember.
const MEMORY: u8 = 200;

impl Odds {
    pub const EVEN: Self = Self { yes: 1 << 15, seen: 0 };

    /// It never reaches certainty, since the division rounds toward no change.
    fn learn(&mut self, is_yes: bool) {
        let (yes, target) = (i32::from(self.yes), if is_yes { u16::MAX.into() } else { 0 });
        self.yes = (yes + (target - yes) / (i32::from(self.seen) + 2)) as u16;
        self.seen = MEMORY.min(self.seen + 1);
    }
}

#[derive(Clone)]
pub struct Coder {
    pub bytes: Vec<u8>,
    /// How many have been passed. `None` while writing.
    read: Option<usize>,
    low: u32,
    high: u32,
}

impl Coder {
    pub fn writing() -> Self {
        Self { bytes: Vec::new(), read: None, low: 0, high: u32::MAX }
    }

    pub fn reading(bytes: Vec<u8>) -> Self {
        Self { bytes, read: Some(0), ..Self::writing() }
    }

    /// What must follow `bytes` if no more is written.
    pub fn ending(&self) -> [u8; 4] {
        self.low.to_be_bytes()
    }

    /// The four bytes that a reader is at, unless it has run out.
    pub fn window(&self) -> Option<[u8; 4]> {
        self.bytes.get(self.read?..)?.first_chunk().copied()
    }

    /// Goes on writing from where the reading has got to, if that is exactly where the writer stopped.
    pub fn into_writer(mut self) -> Option<Self> {
        let read = self.read.take()?;
        (*self.bytes.get(read..)? == self.ending()).then(|| {
            self.bytes.truncate(read);
            self
        })
    }

    /// Writes `is_yes`, or ignores it and reads. Returns the decision.
    pub fn decide(&mut self, odds: &mut Odds, is_yes: bool) -> bool {
        let middle = self.low + ((u64::from(self.high - self.low) * u64::from(odds.yes)) >> 16) as u32;
        let is_yes = self.window().map_or(is_yes, |window| u32::from_be_bytes(window) <= middle);
        (self.low, self.high) = if is_yes { (self.low, middle) } else { (middle + 1, self.high) };
        odds.learn(is_yes);
        while (self.low ^ self.high) >> 24 == 0 {
            match &mut self.read {
                Some(read) => *read += 1,
                None => self.bytes.push((self.low >> 24) as u8),
            }
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
        is_yes
    }
}
