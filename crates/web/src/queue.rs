//! The input queue: presses and releases go in at any time, and one command a tick comes out.

use std::collections::VecDeque;

use enumset::EnumSet;
use glam::Vec2;
use voidwalker_rules::input::{Action, Command, Parts, Request};

/// Actions that happen once a press, however long it is held.
const ONE_SHOT: [Action; 7] = [
    Action::RestartLevel,
    Action::Map,
    Action::NextSpell,
    Action::NextLevel,
    Action::BuyFirst,
    Action::BuySecond,
    Action::BuyThird,
];

const MOST_REQUESTS: usize = 256;

#[derive(Default)]
pub struct InputQueue {
    /// One entry for each key that is down, so two keys can hold the same action.
    held: Vec<Action>,
    /// Kept until a tick takes them, so a tap between two ticks still counts.
    pressed: Vec<Action>,
    /// x ahead and y to the right.
    stick: Vec2,
    /// Radians that no command has carried yet, so that slow turns are not rounded away.
    turn: f32,
    pitch: f32,
    /// The page's. A tick takes one, and no pause drops any.
    requests: VecDeque<Request>,
}

impl InputQueue {
    pub fn press(&mut self, action: Action) {
        self.pressed.push(action);
        if !ONE_SHOT.contains(&action) {
            self.held.push(action);
        }
    }

    pub fn release(&mut self, action: Action) {
        if let Some(index) = self.held.iter().position(|&held| held == action) {
            self.held.swap_remove(index);
        }
    }

    /// Holds a stick until it is moved again.
    pub fn hold_stick(&mut self, stick: Vec2) {
        self.stick = stick;
    }

    pub fn turn(&mut self, radians: f32) {
        if radians.is_finite() {
            self.turn += radians % std::f32::consts::TAU;
        }
    }

    pub fn pitch(&mut self, radians: f32) {
        if radians.is_finite() {
            self.pitch += radians % std::f32::consts::PI;
        }
    }

    /// False if too many are waiting, as when a page answers each with two more.
    pub fn ask(&mut self, request: Request) -> bool {
        let has_room = self.requests.len() < MOST_REQUESTS;
        self.requests.extend(has_room.then_some(request));
        has_room
    }

    pub fn waiting_requests(&self) -> usize {
        self.requests.len()
    }

    pub fn clear(&mut self) {
        (self.stick, self.turn, self.pitch) = (Vec2::ZERO, 0.0, 0.0);
        self.held.clear();
        self.pressed.clear();
    }

    pub fn next_command(&mut self) -> Command {
        let keys: Command = self.held.iter().chain(&self.pressed).copied().collect();
        let exact = keys.moving(self.stick).turning(self.turn).pitching(self.pitch);
        let command = Parts::of(exact).coarsened().command();
        self.pitch -= command.pitch() - keys.pitch();
        self.turn -= command.turn() - keys.turn();
        // A one-shot pressed twice within a tick happens twice: its second press waits.
        let mut taken = EnumSet::new();
        self.pressed.retain(|&action| {
            let repeated = taken.contains(action) && ONE_SHOT.contains(&action);
            taken.insert(action);
            repeated
        });
        command.asking(self.requests.pop_front())
    }
}

#[cfg(test)]
mod hands;

#[cfg(test)]
mod tests {
    use super::*;

    fn next_three(queue: &mut InputQueue, action: Action) -> [bool; 3] {
        [(); 3].map(|()| queue.next_command().has(action))
    }

    #[test]
    fn a_tap_between_two_ticks_counts_once() {
        let mut queue = InputQueue::default();
        queue.press(Action::Forward);
        queue.release(Action::Forward);
        assert_eq!(next_three(&mut queue, Action::Forward), [true, false, false]);
    }

    #[test]
    fn a_stick_is_held_and_is_no_faster_with_a_key() {
        let mut queue = InputQueue::default();
        queue.hold_stick(Vec2::new(0.5, -0.25));
        for _ in 0..2 {
            assert!(queue.next_command().movement().abs_diff_eq(Vec2::new(0.5, -0.25), 0.005));
        }
        queue.hold_stick(Vec2::new(9.0, f32::NAN));
        queue.press(Action::Forward);
        assert_eq!(queue.next_command().movement(), Vec2::X);
    }

    #[test]
    fn no_part_of_a_turn_is_lost_however_slow_or_fast() {
        for (radians, times) in [(1e-5, 1000), (5.0, 1), (-0.3, 7)] {
            let mut queue = InputQueue::default();
            queue.turn(f32::NAN);
            let turns = (0..times + 2).map(|tick| {
                queue.turn(if tick < times { radians } else { 0.0 });
                queue.next_command().turn()
            });
            let (turned, waiting) = (turns.sum::<f32>(), queue.turn);
            assert!((turned + waiting - radians * times as f32).abs() < 1e-4, "{radians}");
            assert!(waiting.abs() < 0.05_f32.to_radians(), "{radians}");
        }
    }

    #[test]
    fn a_view_at_rest_stays_at_rest_whatever_is_left_of_a_turn() {
        for hundred_thousandths in -400..400 {
            let mut queue = InputQueue::default();
            queue.turn(hundred_thousandths as f32 * 1e-5);
            queue.next_command();
            assert_eq!([queue.next_command(), queue.next_command()], [Command::default(); 2]);
        }
    }

    #[test]
    fn a_one_shot_fires_once_for_each_press() {
        let mut queue = InputQueue::default();
        queue.press(Action::Map);
        queue.press(Action::Map);
        assert_eq!(next_three(&mut queue, Action::Map), [true, true, false]);
    }

    #[test]
    fn an_action_is_held_until_its_last_key_is_released_or_the_queue_is_cleared() {
        let mut queue = InputQueue::default();
        queue.press(Action::Forward);
        queue.press(Action::Forward);
        queue.release(Action::Forward);
        assert_eq!(next_three(&mut queue, Action::Forward), [true; 3]);
        queue.clear();
        assert_eq!(queue.next_command(), Command::default());
    }
}
