//! Conditions on signals, such as `on 1 then 2` or `while 3 and not 4`.

use minicbor::{Decode, Encode};

use crate::world::device::{Signal, SignalSet, set_of};

/// Ticks for which a trigger keeps its answer. So a loop of signals flashes nothing over three times a second.
const STEADY: u8 = 10;

/// It holds while all its triggers are met, and always if it has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct When(pub Vec<Trigger>);

#[derive(Clone, Debug, PartialEq)]
pub struct Trigger {
    pub kind: TriggerKind,
    /// `until` is the opposite of `on`, and `unless` of `while`.
    pub is_inverted: bool,
    pub joiner: Joiner,
    /// At least one.
    pub terms: Vec<Term>,
    /// The ticks after `for`.
    pub lasts: Option<u16>,
    /// Where its state is kept.
    pub slot: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TriggerKind {
    /// From when its terms come true: for good, or for as long as it lasts.
    On,
    /// While they are true, and for as long after as it lasts.
    While,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joiner {
    And,
    Or,
    Then,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub signal: Signal,
    pub is_negated: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Encode, Decode)]
#[rustfmt::skip]
pub struct TriggerState {
    /// Its answer, before any inversion.
    #[n(0)] pub is_met: bool,
    #[n(1)] was_true: bool,
    #[n(2)] has_come: bool,
    /// How many terms have come in their order.
    #[n(3)] progress: u8,
    /// Ticks.
    #[n(4)] pub left: u16,
    #[n(5)] pub steady: u8,
}

impl TriggerState {
    fn answer(&mut self, is_met: bool, ticks: u16) {
        self.steady = u16::from(self.steady).saturating_sub(ticks) as u8;
        if self.steady == 0 && self.is_met != is_met {
            (self.is_met, self.steady) = (is_met, STEADY);
        }
    }
}

impl When {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn signals(&self) -> SignalSet {
        self.0.iter().fold(0, |all, trigger| all | trigger.signals())
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().zip(&other.0).all(|(a, b)| a.is_same(b))
    }
}

impl Trigger {
    /// `on` and one signal.
    pub fn on(signal: Signal) -> Self {
        let terms = vec![Term { signal, is_negated: false }];
        Self { kind: TriggerKind::On, is_inverted: false, joiner: Joiner::And, terms, lasts: None, slot: 0 }
    }

    pub fn signals(&self) -> SignalSet {
        self.terms.iter().fold(0, |all, term| all | set_of(term.signal))
    }

    /// Whatever their slots.
    pub fn is_same(&self, other: &Self) -> bool {
        let gist = |it: &Self| (it.kind, it.is_inverted, it.joiner, it.lasts);
        gist(self) == gist(other) && self.terms == other.terms
    }

    /// Whether more signals can only make it met, and it then stays so.
    pub fn is_monotonic(&self) -> bool {
        self.kind == TriggerKind::On
            && !self.is_inverted
            && self.joiner != Joiner::Then
            && self.lasts.is_none()
            && self.terms.iter().all(|term| !term.is_negated)
    }

    /// Whether it is `on` and one signal, which version 1 of the text has too.
    pub fn is_plain(&self) -> bool {
        self.is_monotonic() && self.terms.len() == 1
    }

    /// Passes `ticks`, at the end of which `holding` hold, and `came` have just come.
    /// Returns the signals whose levers should spring back: its time has run out, or its order was broken.
    pub(super) fn advance(
        &self,
        state: &mut TriggerState,
        holding: SignalSet,
        came: SignalSet,
        ticks: u16,
    ) -> SignalSet {
        if state.has_come {
            state.answer(true, ticks);
            return 0;
        }
        let mut spent = 0;
        let holds = |term: &Term| (holding & set_of(term.signal) != 0) != term.is_negated;
        let is_true = match self.joiner {
            Joiner::And => self.terms.iter().all(holds),
            Joiner::Or => self.terms.iter().any(holds),
            Joiner::Then => {
                spent = self.follow_order(state, came);
                usize::from(state.progress) >= self.terms.len()
            }
        };
        let is_fresh = is_true && (!state.was_true || came & self.signals() != 0);
        let runs_out = (1..=ticks).contains(&state.left);
        (state.was_true, state.left) = (is_true, state.left.saturating_sub(ticks));
        match (self.kind, self.lasts) {
            (TriggerKind::On, None) if is_true => {
                *state = TriggerState { has_come: true, was_true: false, progress: 0, ..*state };
            }
            (TriggerKind::On, Some(lasts)) if is_fresh => state.left = lasts,
            (TriggerKind::On, Some(_)) if runs_out => (state.progress, spent) = (0, self.signals()),
            (TriggerKind::While, Some(lasts)) if is_true => state.left = lasts,
            _ => {}
        }
        state.answer(state.has_come || state.left > 0 || (self.kind == TriggerKind::While && is_true), ticks);
        spent
    }

    /// The ticks that it has left, if they are running down.
    pub(super) fn countdown(&self, state: TriggerState) -> Option<u16> {
        let is_held = self.kind == TriggerKind::While && state.was_true;
        (state.left > 0 && !is_held).then_some(state.left)
    }

    /// Returns the signals of a broken order. To give the last one again breaks nothing.
    fn follow_order(&self, state: &mut TriggerState, came: SignalSet) -> SignalSet {
        let has_come =
            |index: usize| self.terms.get(index).is_some_and(|term| came & set_of(term.signal) != 0);
        let done = usize::from(state.progress);
        if has_come(done) {
            state.progress += 1;
        } else if came & self.signals() != 0 && !has_come(done.wrapping_sub(1)) {
            state.progress = has_come(0).into();
            return self.signals() & !if has_come(0) { set_of(self.terms[0].signal) } else { 0 };
        }
        0
    }
}
