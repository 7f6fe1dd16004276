//! Rare things that happen on a level. Each has a room to itself, and begins when the player comes into that.

mod company;
mod disasters;
mod lures;
mod place;

use enumset::EnumSetType;
use minicbor::{Decode, Encode};
use strum::{IntoStaticStr, VariantArray};

use super::chronicle::Chronicle;
use super::populate::Population;
use crate::game::description::Description;
use crate::game::event::EventKind;
use crate::game::fight::FightState;
use crate::game::scene::Scene;
use crate::world::device::{INCIDENT, INCIDENT_OVER};
use crate::world::rect::Rect;
use crate::world::seed::Random;
use crate::world::zone::Zone;
use place::Place;

#[derive(Debug, EnumSetType, Encode, Decode, IntoStaticStr, VariantArray)]
#[cbor(index_only)]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum Incident {
    #[n(0)] Prisoner,
    #[n(1)] Feud,
    #[n(2)] Duel,
    #[n(3)] Rescue,
    #[n(4)] Thief,
    #[n(5)] Flood,
    #[n(6)] Rats,
    #[n(7)] Blackout,
    #[n(8)] Windfall,
    #[n(9)] Wildfire,
    #[n(10)] Lullaby,
    #[n(11)] Chests,
    #[n(12)] Ice,
    #[n(13)] Statues,
}

/// One tick of an incident that has begun.
pub struct Moment<'a> {
    scene: &'a mut Scene,
    fight: &'a mut FightState,
    room: Rect,
    /// Ticks since it began.
    age: u32,
}

struct Script {
    /// Its name, and what is said as it begins.
    text: Description,
    /// Changes its room, before the player arrives on the level.
    prepare: fn(&mut Place),
    /// True once it has played out.
    tick: fn(&mut Moment) -> bool,
}

impl Script {
    const fn new(name: &'static str, line: &'static str) -> Self {
        Self { text: Description { name, effect: line }, prepare: |_| {}, tick: |_| true }
    }
}

pub fn zone_of(scene: &Scene) -> Option<Zone> {
    scene.level.zones.iter().copied().find(|zone| zone.signal == INCIDENT)
}

impl Incident {
    fn script(self) -> &'static Script {
        match self {
            Self::Prisoner => &company::PRISONER,
            Self::Feud => &company::FEUD,
            Self::Duel => &company::DUEL,
            Self::Rescue => &company::RESCUE,
            Self::Thief => &company::THIEF,
            Self::Flood => &disasters::FLOOD,
            Self::Rats => &disasters::RATS,
            Self::Blackout => &disasters::BLACKOUT,
            Self::Windfall => &disasters::WINDFALL,
            Self::Wildfire => &disasters::WILDFIRE,
            Self::Lullaby => &disasters::LULLABY,
            Self::Chests => &lures::CHESTS,
            Self::Ice => &lures::ICE,
            Self::Statues => &lures::STATUES,
        }
    }

    pub fn text(self) -> Description {
        self.script().text
    }

    pub(super) fn prepare(self, scene: &mut Scene, population: &Population, random: Random) {
        if let Some(Zone { bounds: room, .. }) = zone_of(scene) {
            (self.script().prepare)(&mut Place::new(scene, room, population, random));
            scene.make_room();
        }
    }

    pub(super) fn tick(self, scene: &mut Scene, fight: &mut FightState, chronicle: &mut Chronicle) {
        let zone = zone_of(scene).filter(|_| !scene.signals.has(INCIDENT_OVER));
        let Some(Zone { bounds: room, entered_at: Some(began_at), .. }) = zone else { return };
        let age = scene.tick - began_at;
        if age == 0 {
            let Description { name: speaker, effect: line } = self.text();
            scene.tell(EventKind::Spoke { speaker, line });
            chronicle.incidents.insert(self);
        }
        if (self.script().tick)(&mut Moment { scene, fight, room, age }) {
            scene.signals.note(INCIDENT_OVER);
        }
    }
}
