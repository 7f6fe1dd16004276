//! The input queue: presses and releases go in at any time, and one command a tick comes out.

use crate::input::{Action, Command};

/// Actions that happen once a press, however long it is held.
const ONE_SHOT: [Action; 2] = [Action::Map, Action::NextLevel];

#[derive(Default)]
pub struct InputQueue {
    /// One entry for each key that is down, so two keys can hold the same action.
    held: Vec<Action>,
    /// Kept until a tick takes them, so a tap between two ticks still counts.
    pressed: Vec<Action>,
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

    pub fn clear(&mut self) {
        self.held.clear();
        self.pressed.clear();
    }

    pub fn next_command(&mut self) -> Command {
        let command: Command = self.held.iter().chain(&self.pressed).copied().collect();
        // A one-shot pressed twice within a tick happens twice: its second press waits.
        let mut taken = crate::input::Actions::default();
        self.pressed.retain(|&action| {
            let repeated = taken.contains(action) && ONE_SHOT.contains(&action);
            taken.insert(action);
            repeated
        });
        command
    }
}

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
