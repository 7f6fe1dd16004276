//! What a run has met and done, for the journal. Nothing in play depends on it.

use enumset::EnumSet;
use minicbor::{Decode, Encode};

use super::devices;
use super::incident::Incident;
use super::kit::Kit;
use super::route::Route;
use super::task::{Task, TaskKind, TaskProgress};
use crate::codec::plain;
use crate::game::bestiary::CreatureKind;
use crate::game::event::{Cause, EventKind};
use crate::game::fight::FightState;
use crate::game::fight::relic::Relic;
use crate::game::scene::Scene;
use crate::game::ware::{Goods, Ware};
use crate::world::grid::centre_of;
use crate::world::regions::Region;

/// Ticks from one look round to the next.
const GLANCE: u32 = 8;
/// Cells.
const READING_DISTANCE: f32 = 6.0;
const PARRIES: u32 = 5;
const FIRES: u32 = 3;
const SECRETS: u32 = 3;

/// What the drawn rooms say, apart from the story.
const STRAY_LINES: [&str; 4] = [
    "Home by dark",
    "She hid things where the third tree stood",
    "She was never afraid to jump",
    "She went one way, and her boat the other",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Chronicle {
    /// A bit for each kind of creature.
    #[n(0)] met: u64,
    #[n(1)] slain: u64,
    /// Those that the player has held, or stood before.
    #[n(2)] #[cbor(with = "plain")] pub relics: EnumSet<Relic>,
    /// A bit for each of the [`Chronicle::inscriptions`].
    #[n(3)] read: u64,
    /// The kits whose deeds were done while the run was ranked.
    #[n(4)] #[cbor(with = "plain")] pub deeds: EnumSet<Kit>,
    #[n(5)] pub has_slain_king: bool,
    /// Since the latest wound.
    #[n(6)] parries: u32,
    /// A bit for each depth, so that a level that Easy repeats counts once.
    #[n(7)] secrets: u64,
    #[n(8)] #[cbor(default, with = "plain")] pub incidents: EnumSet<Incident>,
    /// The most that there have been in a row, and at once.
    #[n(9)] #[cbor(default)] most_parries: u32,
    #[n(10)] #[cbor(default)] most_fires: u32,
}

fn bit(index: usize) -> u64 {
    1 << (index % 64)
}

impl Chronicle {
    /// Every line that `route` has on a wall, in the order of the story, with its region if it has one.
    pub fn inscriptions(route: &Route) -> impl Iterator<Item = (Option<Region>, &'static str)> {
        route.story().map(|(region, line)| (Some(region), line)).chain(STRAY_LINES.map(|line| (None, line)))
    }

    /// How far the run got with a kit's deed, and how far it had to, if that is a matter of counting.
    pub fn progress_toward(&self, kit: Kit) -> Option<(u32, u32)> {
        match kit {
            Kit::Duellist => Some((self.most_parries, PARRIES)),
            Kit::Witch => Some((self.most_fires, FIRES)),
            Kit::Poacher => Some((self.secrets.count_ones(), SECRETS)),
            _ => None,
        }
    }

    pub fn has_met(&self, kind: CreatureKind) -> bool {
        self.met & bit(kind as usize) != 0
    }

    pub fn has_slain(&self, kind: CreatureKind) -> bool {
        self.slain & bit(kind as usize) != 0
    }

    pub fn has_read(&self, index: usize) -> bool {
        self.read & bit(index) != 0
    }

    /// Follows a tick that has been played.
    pub(super) fn watch(&mut self, scene: &Scene, fight: &FightState, task: Task, route: &Route) {
        for event in &scene.events {
            self.hear(scene, event.kind);
        }
        self.relics |= fight.relics;
        if scene.tick.is_multiple_of(GLANCE) {
            self.look_round(scene, route);
        }
        if !fight.tally.ranked {
            return;
        }
        let is_boss_dead = (task.kind, task.progress) == (TaskKind::Slay, TaskProgress::Done);
        let burning = scene.creatures.iter().filter(|enemy| enemy.is_burning(scene.tick)).count() as u32;
        // Saves of the fixed route were released without these counts, and a run must equal its save.
        if matches!(route, Route::Branching(_)) {
            self.most_parries = self.most_parries.max(self.parries);
            self.most_fires = self.most_fires.max(burning);
        }
        self.has_slain_king |= is_boss_dead && scene.level.depth >= route.deepest();
        for (kit, is_done) in [
            (Kit::Duellist, self.parries >= PARRIES),
            (Kit::Witch, burning >= FIRES),
            (Kit::Breaker, is_boss_dead && self.has_met(CreatureKind::Warden)),
            (Kit::Poacher, self.secrets.count_ones() >= SECRETS),
        ] {
            if is_done {
                self.deeds.insert(kit);
            }
        }
    }

    /// The player is about to leave a level that is no camp.
    pub(super) fn watch_leaving(&mut self, scene: &Scene, fight: &FightState) {
        let is_unhurt = scene.player.hurt_at.is_none_or(|tick| tick <= scene.arrived_at);
        if fight.tally.ranked && is_unhurt && scene.player.hp > 0 && scene.level.depth > 1 {
            self.deeds.insert(Kit::Cutthroat);
        }
    }

    fn hear(&mut self, scene: &Scene, event: EventKind) {
        match event {
            EventKind::Killed { creature } => {
                self.met |= bit(creature as usize);
                self.slain |= bit(creature as usize);
            }
            EventKind::Hurt { by } => {
                self.parries = 0;
                if let Cause::Creature(kind) = by {
                    self.met |= bit(kind as usize);
                }
            }
            EventKind::Parried => self.parries = self.parries.saturating_add(1),
            EventKind::SecretFound => self.secrets |= bit(scene.level.depth as usize),
            _ => {}
        }
    }

    fn look_round(&mut self, scene: &Scene, route: &Route) {
        for enemy in &scene.creatures {
            if (enemy.mind.hunting || enemy.is_friend())
                && !self.has_met(enemy.kind)
                && scene.is_in_view(enemy.position)
            {
                self.met |= bit(enemy.kind as usize);
            }
        }
        if let Some(Ware { goods: Goods::Relic(relic), .. }) = devices::ware_at_hand(scene) {
            self.relics.insert(relic);
        }
        for inscription in &scene.level.inscriptions {
            let place = centre_of(inscription.cell);
            if place.distance(scene.player.position()) <= READING_DISTANCE && scene.is_in_view(place) {
                self.read |=
                    Self::inscriptions(route).position(|(_, line)| *line == *inscription.text).map_or(0, bit);
            }
        }
    }
}
