//! What happened in a tick: everything that can be heard. The page makes messages and sound of it.

use minicbor::{Decode, Encode};
use serde::Serialize;

use super::bestiary::CreatureKind;
use super::item::ItemKind;
use super::script::score::Deed;
use super::spells::Spell;
use super::weapons::WeaponKind;
use crate::world::device::{DeviceKind, Signal};
use crate::world::script::Text;

/// Cells. What happens further off is not reported.
pub const EARSHOT: f32 = 16.0;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(
        rename = "GameEvent",
        type = "EventKind & { place: Place | null, alias?: string, colour?: string, id?: string }"
    )
)]
pub struct Event {
    #[serde(flatten)]
    pub kind: EventKind,
    pub place: Option<Place>,
    /// The name that an author gave to its creature or its thing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alias: Option<Text>,
    /// Of a key or a lock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<&'static str>,
    /// What the page knows the place or the thing by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Text>,
}

impl Event {
    pub fn new(kind: EventKind) -> Self {
        Self { kind, place: None, alias: None, colour: None, id: None }
    }
}

/// Where something happened, as the player stood at the time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Place {
    /// Radians from straight ahead, positive to the right.
    pub bearing: f32,
    pub distance: f32,
    pub in_view: bool,
}

/// What hurt the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Encode, Decode)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type = "\"spikes\" | \"void\" | \"lava\" | \"rubble\" | \"fire\" | \"cask\" | \"corpse\" | CreatureKind")
)]
#[serde(rename_all = "kebab-case")]
#[rustfmt::skip]
pub enum Cause {
    #[n(0)] Spikes,
    #[n(2)] Void,
    #[n(3)] Lava,
    #[n(4)] Rubble,
    #[n(5)] Fire,
    #[n(6)] Cask,
    /// One that explodes. Its telegraph is a cask's.
    #[n(7)] Corpse,
    #[serde(untagged)]
    #[n(1)] Creature(#[n(0)] CreatureKind),
}

impl Cause {
    /// As the page knows it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Spikes => "spikes",
            Self::Void => "void",
            Self::Lava => "lava",
            Self::Rubble => "rubble",
            Self::Fire => "fire",
            Self::Cask => "cask",
            Self::Corpse => "corpse",
            Self::Creature(kind) => kind.name(),
        }
    }

    /// As a result names it. Released results call a corpse a cask, and a replay must give the result that it claims.
    #[must_use]
    pub fn as_recorded(self) -> Self {
        if self == Self::Corpse { Self::Cask } else { self }
    }
}

/// What turned a blow from an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Defence {
    /// A heavy blow gets through, and so does any while the enemy is open.
    Armour,
    /// As armour, but it covers only the front.
    Shield,
    /// No blow gets through until the boss is open.
    BossArmour,
    /// Another enemy has warded it, and no blow gets through.
    Ward,
    /// No blow gets through until the boss has spoken.
    Speech,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum EventKind {
    // The player.
    Stepped,
    Swung,
    Dashed,
    Cast,
    /// They tried to cast with no ember.
    Fizzled,
    Collected {
        item: ItemKind,
        amount: u32,
    },
    Bought {
        relic: &'static str,
    },
    Hurt {
        by: Cause,
    },
    /// A relic took a blow for them.
    Warded,
    Died {
        by: Cause,
    },
    Respawned {
        lost: u32,
    },
    Descended {
        depth: u32,
    },
    Won,
    Heartbeat,
    /// They took a step in water.
    Splashed,
    /// They came down from a ledge.
    Landed,
    /// They went over the edge of the void.
    Fell,
    /// They walked into a camp.
    Camped,
    Used {
        device: DeviceKind,
    },
    /// They took or bought a ware.
    Gained {
        name: &'static str,
    },
    CannotPay,
    /// The level's task has moved on a stage.
    TaskAdvanced,
    Spoke {
        speaker: &'static str,
        line: &'static str,
    },

    // The player's arms, in Abyss.
    /// A blow or a shot began.
    Wielded {
        weapon: WeaponKind,
        heavy: bool,
    },
    /// The heavy blow is ready.
    Charged,
    /// It landed.
    Smashed,
    Reloaded,
    /// The guard went up.
    Guarded,
    /// It turned a blow or a bolt.
    Parried,
    /// It had been up too long for that, and was broken.
    Blocked,
    Conjured {
        spell: Spell,
    },
    SpellChosen {
        spell: Spell,
    },
    /// A relic undid their death.
    Revived,
    Froze,
    Ignited,
    Doused,
    FuseLit,
    /// A thrown body met a wall or another.
    Slammed,

    // Creatures.
    Woke {
        creature: CreatureKind,
    },
    /// It made its idle sound.
    Voiced {
        creature: CreatureKind,
    },
    WoundUp {
        creature: CreatureKind,
    },
    Attacked {
        creature: CreatureKind,
    },
    Struck {
        creature: CreatureKind,
    },
    /// It turned an attack of the player's.
    Deflected {
        creature: CreatureKind,
        defence: Defence,
    },
    /// It turned another enemy's bolt.
    Glanced,
    Killed {
        creature: CreatureKind,
    },
    /// The boss began a phase, counted from 1.
    BossPhase {
        phase: u32,
    },

    // The level.
    DoorOpened,
    DoorLocked,
    DoorUnlocked,
    GateOpened,
    GateShut,
    FloorMoved,
    /// What a telegraph marked has landed.
    Crashed,
    /// Air moves behind a secret door.
    Draught,
    SecretFound,
    /// The player stands on an exit that the boss holds shut.
    ExitSealed,
    ExitOpened,
    TrapArmed,
    TrapSprung,
    BoltBurst,
    BoltReflected,
    Blast,
    /// More gold has appeared, and each piece is worth this much.
    GoldAppeared {
        worth: u32,
    },
    // A typed level's script.
    /// One of the level's own signals has come.
    Signalled {
        signal: Signal,
    },
    /// The player came to what has an id, left it, or used it.
    Entered,
    Left,
    Touched,
    PageShown,
    /// Something came or went on a signal.
    Appeared,
    PlateMoved {
        pressed: bool,
    },
    /// A lever can be pulled again.
    SprangBack,
    Pushed,
    Teleported,
    /// It is counted from 1.
    WaveBegan {
        wave: u32,
    },
    Scored {
        deed: Deed,
        points: u32,
    },
    /// The level began again, at the player's wish.
    Restarted,
}

impl EventKind {
    /// The living creature that it is about, if the page words it.
    pub fn creature(self) -> Option<CreatureKind> {
        match self {
            Self::Woke { creature }
            | Self::Voiced { creature }
            | Self::WoundUp { creature }
            | Self::Hurt { by: Cause::Creature(creature) } => Some(creature),
            _ => None,
        }
    }
}
