//! Reports a tick's events, with the names that an author gave to what they are about.

use glam::Vec2;

use super::Scene;
use crate::game::bestiary::CreatureKind;
use crate::game::event::{EARSHOT, Event, EventKind, Place};
use crate::world::colour::NamedColour;
use crate::world::script::{PartId, Role, Text};

impl Scene {
    /// Reports what happened to the player, or to the whole level.
    pub fn tell(&mut self, kind: EventKind) {
        self.events.push(Event::new(kind));
    }

    /// Reports what happened at `position`, if that is within earshot.
    pub fn tell_at(&mut self, kind: EventKind, position: Vec2) {
        let stance = self.player.stance;
        let distance = stance.position.distance(position);
        if distance <= EARSHOT {
            let place =
                Place { bearing: stance.bearing_to(position), distance, in_view: self.is_in_view(position) };
            let alias = kind.creature().and_then(|kind| self.name_of_nearest(kind, position));
            self.events.push(Event { place: Some(place), alias, ..Event::new(kind) });
        }
    }

    /// Reports what the player did with a thing, which may be a part of the level's script.
    pub fn tell_of(&mut self, kind: EventKind, part: Option<PartId>) {
        let role = self.role_of(part);
        let colour = role.and_then(Role::lock_colour).map(|colour| NamedColour::nearest(colour).into());
        self.events.push(Event {
            alias: role.and_then(|role| role.look.name.clone()),
            colour,
            ..Event::new(kind)
        });
    }

    /// `id` is an index into the script's ids.
    pub fn tell_of_id(&mut self, kind: EventKind, id: usize) {
        self.events.push(Event { id: Some(self.level.script.ids[id].clone()), ..Event::new(kind) });
    }

    /// Events and wounds name only a kind and a place, so the creature of that kind which is nearest stands for them.
    pub fn name_of_nearest(&self, kind: CreatureKind, point: Vec2) -> Option<Text> {
        let script = Some(&self.level.script).filter(|script| script.is_live())?;
        let kin = self.creatures.iter().filter(|creature| creature.kind == kind);
        let nearest = kin.min_by(|a, b| {
            a.position.distance_squared(point).total_cmp(&b.position.distance_squared(point))
        })?;
        script.role(self.species(nearest).role?).look.name.clone()
    }
}
