mod abyss;
mod backup;
mod daily_copies;
mod drafts;
mod fuzz;
mod milestones;
mod progress;
mod ranking;
mod records;
mod released;
mod reminder;
mod replays;
mod runs;
mod settings;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::{Value, json};
use voidwalker_rules::bots::{Bot, Style};
use voidwalker_rules::game::Game;
use voidwalker_rules::game::mode::Phase;
use voidwalker_rules::input::{Action, Command};

use super::*;

const TODAY: &str = "2030-02-03T23:59:59.000Z";

/// One browser's storage. Its clones are that browser's tabs.
#[derive(Clone, Default)]
struct Browser {
    entries: Rc<RefCell<BTreeMap<String, String>>>,
    /// Bytes of text.
    quota: Rc<Cell<Option<usize>>>,
    counter: Rc<Cell<u64>>,
}

impl Browser {
    fn holding(entries: &[(&str, &str)]) -> Self {
        let entries = entries.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        Self { entries: Rc::new(RefCell::new(entries)), ..Self::default() }
    }

    fn tab(&self) -> Storage {
        Storage::new(self.clone())
    }

    fn contents(&self) -> BTreeMap<String, String> {
        self.entries.borrow().clone()
    }

    fn used(&self) -> usize {
        self.entries.borrow().values().map(String::len).sum()
    }

    fn leave_room(&self, bytes: usize) {
        self.quota.set(Some(self.used() + bytes));
    }

    fn values(&self, document: &str) -> Value {
        self.get(document).unwrap().parse::<Value>().unwrap()["values"].take()
    }
}

impl Store for Browser {
    fn names(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        self.entries.borrow().get(name).cloned()
    }

    fn set(&self, name: &str, text: Option<&str>) -> Result<(), Fault> {
        let needed = self.used() - self.get(name).map_or(0, |old| old.len()) + text.map_or(0, str::len);
        if self.quota.get().is_some_and(|quota| needed > quota) {
            return Err(Fault::Full);
        }
        match text {
            Some(text) => self.entries.borrow_mut().insert(name.into(), text.into()),
            None => self.entries.borrow_mut().remove(name),
        };
        Ok(())
    }

    fn now(&self) -> u64 {
        1000 * self.unique_number()
    }

    fn unique_number(&self) -> u64 {
        self.counter.update(|count| count + 1);
        self.counter.get()
    }
}

fn document(values: &Value) -> String {
    json!({ "version": 1, "values": values }).to_string()
}

fn export_of(entries: &[(&str, &str)]) -> String {
    Browser::holding(entries).tab().export_all()
}

fn change(storage: &mut Storage, changes: &Value) {
    storage.change_settings(&changes.to_string());
}

fn keys_of(storage: &mut Storage) -> Value {
    json!(storage.settings().keys)
}

/// A run in a tab of its own.
struct Playing {
    storage: Storage,
    game: Game,
    saver: RunSaver,
}

impl Playing {
    fn start(browser: &Browser, game: Game) -> Self {
        let mut saver = RunSaver::starting(&game, None);
        saver.was_played = true;
        Self { storage: browser.tab(), game, saver }
    }

    fn continue_latest(browser: &Browser) -> Self {
        let mut storage = browser.tab();
        let name = storage.saves().runs.remove(0).name;
        let (game, saver) = RunSaver::continue_run(&mut storage, &name).unwrap();
        Self { storage, game, saver }
    }

    fn hold(&mut self, action: Action, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.saver.tick(&mut self.game, Command::from_iter([action]));
        }
        self
    }

    fn play_until(&mut self, style: Style, is_done: impl Fn(&Game) -> bool) -> &mut Self {
        let mut bot = Bot::new(style);
        while !is_done(&self.game) {
            assert!(self.game.status().seconds < 3600 && self.game.status().phase != Phase::Over);
            let command = bot.decide(&self.game);
            self.saver.tick(&mut self.game, command);
        }
        self
    }

    fn save(&mut self) -> Result<(), Fault> {
        self.saver.save(&mut self.storage, &self.game)
    }

    fn save_on_request(&mut self) -> Result<(), Fault> {
        self.saver.save_on_request(&mut self.storage, &self.game)
    }
}
