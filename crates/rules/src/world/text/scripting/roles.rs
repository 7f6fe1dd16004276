//! What a letter is, and whether it needs a role.

use super::ScriptBuilder;
use crate::world::device::{DeviceKind, SignalSet};
use crate::world::level::Prop;
use crate::world::script::{Body, Figure, Look, Role, Traits, Trigger, When};
use crate::world::text::description::Description;
use crate::world::text::fault::{Code, TextError};
use crate::world::text::meaning::Meaning;
use crate::world::text::spelling;
use crate::world::text::vocabulary::Vocabulary;
use crate::world::text::word::Word;
use crate::world::tile::{DoorKind, Tile};

/// `wall` is the tile of its cell, if that is a wall or a pillar.
pub fn body_of(meaning: &Meaning, wall: Option<Tile>, vocabulary: Vocabulary) -> Body {
    let Description { role, is_friendly, follows, is_plate, is_pushable, leads_to, figure, .. } =
        &meaning.description;
    let prop = meaning.prop.filter(|&prop| prop != Prop::Window);
    match (meaning.spawns.first(), meaning.device, prop, meaning.tile.or(wall)) {
        (Some(&name), ..) if !vocabulary.creatures.contains(&name) => {
            if name == "spikes" {
                Body::Trap(name)
            } else {
                Body::Item(name)
            }
        }
        (Some(&name), ..) if *follows => Body::Companion(name),
        // The prisoner has no way of fighting the player.
        (Some(&name), ..) if *is_friendly || name == "prisoner" => Body::Bystander(name),
        (Some(&name), ..) => Body::Enemy(name),
        (_, Some(kind), ..) => Body::Device(kind),
        (.., prop, None) if *is_pushable => Body::Crate(prop.unwrap_or(Prop::Crates)),
        (.., Some(prop), _) => Body::Prop(prop),
        (.., Some(Tile::Door(door))) => {
            let is_coloured_lock = door.kind == DoorKind::Locked && role.look.colour.is_some();
            let waits = matches!(door.kind, DoorKind::Plain | DoorKind::Locked) && !role.when.is_empty();
            Body::Door(if is_coloured_lock || waits { DoorKind::Scripted } else { door.kind })
        }
        (.., Some(tile)) => Body::Wall(tile),
        _ if meaning.is_exit => Body::Exit,
        _ if leads_to.is_some() => Body::Teleporter,
        _ if *is_plate => Body::Plate,
        _ if figure.is_some() => Body::Prop(Prop::Statue),
        _ => Body::Area,
    }
}

/// Whether a plain `on` opens it or changes its ground, with no need of a script.
pub fn shifts_alone(meaning: &Meaning) -> bool {
    meaning.is_ever_reshaped() || meaning.tile == Some(Tile::shut_door(DoorKind::Gate))
}

/// The condition that is left to the script.
fn condition_of(meaning: &Meaning, body: Body) -> When {
    let when = &meaning.description.role.when;
    match body {
        _ if !when.0.iter().all(Trigger::is_plain) => when.clone(),
        Body::Enemy(_) => When(when.0.iter().take(1).cloned().collect()),
        _ if shifts_alone(meaning) => When::default(),
        _ => when.clone(),
    }
}

/// A wall, a door or a floor wears its colour and its figure as a finish.
fn look_of(meaning: &Meaning, body: Body) -> Look {
    let look = meaning.description.role.look.clone();
    match body {
        Body::Door(DoorKind::Scripted) if meaning.tile == Some(Tile::shut_door(DoorKind::Locked)) => look,
        Body::Area | Body::Wall(_) | Body::Door(_) => Look { name: look.name, ..Look::default() },
        _ => look,
    }
}

/// An altar's signal is its task's to give, and a door that signals open gives none.
fn signals_of(meaning: &Meaning, body: Body, when: &When) -> SignalSet {
    match body {
        Body::Device(DeviceKind::Altar) | Body::Door(DoorKind::Gate) | Body::Trap(_) | Body::Exit => 0,
        Body::Door(_) if !when.is_empty() => 0,
        _ => meaning.description.role.gives,
    }
}

impl ScriptBuilder<'_> {
    /// Nothing if the level can hold all that the letter says without one.
    pub(super) fn role_of(
        &mut self,
        meaning: &Meaning,
        body: Body,
        word: Word,
    ) -> Result<Option<Role>, TextError> {
        let (description, when) = (&meaning.description, condition_of(meaning, body));
        let is_plain = description.role.when.0.iter().all(Trigger::is_plain);
        let mut role = Role {
            body,
            look: look_of(meaning, body),
            traits: Traits { asleep: meaning.asleep, elite: meaning.elite, ..description.role.traits },
            moves_ground: !is_plain && meaning.is_ever_reshaped(),
            gives: signals_of(meaning, body, &when),
            when,
            says: meaning.says.clone(),
            lamp: meaning.lamp,
            ..description.role.clone()
        };
        if !matches!(body, Body::Wall(_) | Body::Door(_)) {
            role.look.figure = self.figure_of(description)?;
        }
        if !self.needs_role(&role, meaning, is_plain) {
            return Ok(None);
        }
        check_is_one_thing(meaning, word)?;
        role.id = description.id.as_ref().map(|id| {
            let ids = &mut self.script.ids;
            ids.iter().position(|other| other == id).unwrap_or_else(|| {
                ids.push(id.clone());
                ids.len() - 1
            })
        });
        role.marks = self.marks_of(&role, word)?;
        Ok(Some(role))
    }

    fn needs_role(&self, role: &Role, meaning: &Meaning, is_plain: bool) -> bool {
        let is_described = role.look != Look::default()
            || meaning.description.id.is_some()
            || role.link.is_some()
            || !role.speech.is_empty()
            || role.has_effect()
            || role.traits != Traits { asleep: meaning.asleep, elite: meaning.elite, ..Traits::default() };
        is_described
            || !is_plain
            || match role.body {
                Body::Enemy(name) => self.vocabulary.legend.iter().all(|entry| entry.1 != name),
                Body::Area if meaning.post.is_some() => false,
                Body::Area | Body::Item(_) | Body::Trap(_) | Body::Prop(_) | Body::Wall(_) | Body::Exit => {
                    !role.when.is_empty()
                }
                Body::Door(kind) => kind == DoorKind::Scripted || !role.when.is_empty(),
                _ => true,
            }
    }

    fn figure_of(&self, description: &Description) -> Result<Option<Figure>, TextError> {
        let Some((name, place)) = &description.figure else { return Ok(None) };
        let word = Word { text: name, ..*place };
        let stock = || self.vocabulary.figures().find(|&stock| stock == word.keyword()).map(Figure::Stock);
        self.gallery.find(name).cloned().map(Figure::Own).or_else(stock).map(Some).ok_or_else(|| {
            let advice =
                format_args!("No figure is called {word}. Draw it below a line such as \"figure cake:\".");
            let stock = self.vocabulary.figures().map(|name| -> &str { name });
            spelling::suggest(place.fault(Code::BadValue, advice), word, self.gallery.names().chain(stock))
        })
    }
}

/// A name or a condition could otherwise be of either.
fn check_is_one_thing(meaning: &Meaning, word: Word) -> Result<(), TextError> {
    let place = meaning.words.first().map_or(word, |first| first.1);
    if meaning.post.is_some() {
        let advice =
            "Name a creature in its place, or have it wait for a line such as \"signal 9: on 1 and 2\".";
        return Err(
            place.fault(Code::BadValue, format_args!("A post takes no word but a plain \"on\". {advice}"))
        );
    }
    let Description { is_plate, leads_to, .. } = &meaning.description;
    let prop = meaning.prop.filter(|&prop| prop != Prop::Window);
    let others = [meaning.device.is_some() || prop.is_some(), *is_plate, leads_to.is_some(), meaning.is_exit];
    if meaning.spawns.len() + others.into_iter().filter(|&is_there| is_there).count() > 1 {
        let advice = "Put the other in a layer, or give it the look of another with \"figure\".";
        return Err(place.fault(
            Code::BadValue,
            format_args!("A letter with these words can stand for only one thing. {advice}"),
        ));
    }
    Ok(())
}
