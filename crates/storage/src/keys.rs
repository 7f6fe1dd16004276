//! The keys of each action. What is stored is laid over the defaults.

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::document::Values;

const KEYS_PER_ACTION: usize = 2;

/// By position (`KeyboardEvent.code`), so that every layout has the same shape under the hand.
pub const DEFAULT_KEYS: [(&str, &[&str]); 16] = [
    ("forward", &["KeyW", "ArrowUp"]),
    ("back", &["KeyS", "ArrowDown"]),
    ("left", &["KeyA"]),
    ("right", &["KeyD"]),
    ("turn-left", &["KeyQ", "ArrowLeft"]),
    ("turn-right", &["KeyE", "ArrowRight"]),
    ("look-up", &["KeyT", "PageUp"]),
    ("look-down", &["KeyG", "PageDown"]),
    ("interact", &["KeyF", "Space"]),
    ("dash", &["KeyC"]),
    ("cast", &["KeyR"]),
    ("glance", &["KeyB"]),
    ("map", &["KeyM"]),
    ("next-level", &["Tab"]),
    ("guard", &["KeyV"]),
    ("next-spell", &["KeyX"]),
];

/// In the order of [`DEFAULT_KEYS`]. No key is in two places.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keys([Vec<String>; DEFAULT_KEYS.len()]);

fn is_code(code: &str) -> bool {
    code.starts_with(|first: char| first.is_ascii_uppercase())
        && code.len() <= 32
        && code.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn codes_in(list: &Value) -> Option<Vec<&str>> {
    let Value::Array(list) = list else { return None };
    list.iter()
        .map(|code| code.as_str().filter(|code| is_code(code) && list.len() <= KEYS_PER_ACTION))
        .collect()
}

impl Keys {
    /// An action that is not stored gets those of its default keys that the player has left free.
    pub fn read(stored: Option<&Value>, unreadable: &mut Vec<&'static str>) -> Self {
        if stored.is_some_and(|stored| stored.as_object().is_none()) {
            unreadable.push("keys");
        }
        let (mut keys, mut unchosen) = (Self::default(), Vec::new());
        for (index, (action, _)) in DEFAULT_KEYS.iter().enumerate() {
            let chosen = stored.and_then(|stored| stored.get(action)).map(codes_in);
            if let Some(Some(codes)) = &chosen {
                keys.add_if_free(index, codes);
            } else {
                unchosen.push(index);
                unreadable.extend(chosen.map(|_| action));
            }
        }
        for index in unchosen {
            keys.add_if_free(index, DEFAULT_KEYS[index].1);
        }
        keys
    }

    fn add_if_free(&mut self, index: usize, codes: &[&str]) {
        for &code in codes {
            if !self.0.iter().flatten().any(|bound| bound == code) {
                self.0[index].push(code.into());
            }
        }
    }

    pub fn bind(&mut self, action: &str, slot: usize, code: Option<&str>) {
        for (codes, (name, _)) in self.0.iter_mut().zip(DEFAULT_KEYS) {
            let mut slots: [Option<&str>; KEYS_PER_ACTION] = std::array::from_fn(|slot| {
                codes.get(slot).map(String::as_str).filter(|&held| Some(held) != code)
            });
            if let Some(slot) = slots.get_mut(slot).filter(|_| name == action) {
                *slot = code.filter(|code| is_code(code));
            }
            *codes = slots.into_iter().flatten().map(String::from).collect();
        }
    }

    /// Actions that this version does not know keep their keys.
    pub fn written_over(&self, mut values: Values) -> Values {
        for (action, codes) in self.by_action() {
            values.insert(action.into(), codes.into());
        }
        values
    }

    pub fn by_action(&self) -> impl Iterator<Item = (&'static str, &[String])> {
        DEFAULT_KEYS.iter().zip(&self.0).map(|((action, _), codes)| (*action, codes.as_slice()))
    }
}

impl Serialize for Keys {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.by_action())
    }
}
