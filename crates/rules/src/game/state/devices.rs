//! All that stands still in a level and can be used, opened, pushed or stepped on, for a snapshot.

use glam::Vec2;
use serde::Serialize;

use super::things::Naming;
use crate::game::description::Description;
use crate::game::hazard::Spikes;
use crate::game::scene::Scene;
use crate::game::script::subjects;
use crate::game::ware::Coin;
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::level::Prop;
use crate::world::script::{Body, Role};
use crate::world::tile::{DoorKind, Tile};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DeviceState {
    kind: &'static str,
    x: f32,
    y: f32,
    z: f32,
    id: Option<String>,
    /// It has been used, is switched on, is pressed or is open. Spikes are up.
    used: bool,
    #[serde(flatten)]
    naming: Naming,
    #[serde(skip_serializing_if = "Option::is_none")]
    ware: Option<WareState>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct WareState {
    #[serde(flatten)]
    text: Description,
    price: u32,
    coin: Coin,
}

pub fn of(scene: &Scene) -> Vec<DeviceState> {
    let (level, mut all) = (&scene.level, Vec::new());
    let mut add = |kind, cell: Cell, used, role: Option<&Role>| {
        let (Vec2 { x, y }, mut naming) = (centre_of(cell), Naming::of(scene, role));
        let ware = scene.wares.iter().find(|ware| ware.cell == cell);
        let ware = ware.map(|ware| WareState { text: ware.goods.text(), price: ware.price, coin: ware.coin });
        all.push(DeviceState {
            kind,
            x,
            y,
            z: level.terrain[cell].floor.cells(),
            id: naming.id.take(),
            used,
            naming,
            ware,
        });
    };
    scene
        .devices()
        .for_each(|device| add(device.kind.into(), device.cell, device.used, scene.role_of(device.part)));
    for cell in level.tiles.cells() {
        if let Some(kind) = kind_of_door(level.tiles[cell]) {
            let role = subjects(scene).find(|it| cell_at(it.2) == cell && matches!(it.1.body, Body::Door(_)));
            add(kind, cell, !level.tiles.is_solid(cell), role.map(|it| it.1));
        }
        if let Some(prop @ (Prop::Cask | Prop::Sign)) = level.props[cell] {
            add(prop.into(), cell, false, None);
        }
    }
    scene.traps.iter().for_each(|trap| add("spikes", trap.cell, trap.spikes != Spikes::Down, None));
    for (part, role, point) in subjects(scene) {
        let kind = match role.body {
            Body::Plate => "plate",
            Body::Teleporter => "teleporter",
            Body::Crate(_) => "crate",
            Body::Bystander(_) => "bystander",
            Body::Prop(prop) if prop != Prop::Cask => prop.into(),
            Body::Wall(_) if role.is_usable() => "wall",
            Body::Area if role.id.is_some() => "place",
            _ => continue,
        };
        add(kind, cell_at(point), scene.script.logic.part(part).is_done, Some(role));
    }
    all
}

/// A secret door is not told of until it is found.
fn kind_of_door(tile: Tile) -> Option<&'static str> {
    let Tile::Door(door) = tile else { return None };
    match door.kind {
        DoorKind::Plain => Some("door"),
        DoorKind::Locked | DoorKind::Scripted => Some("locked-door"),
        DoorKind::Secret => (door.opening > 0).then_some("secret-door"),
        DoorKind::Gate => Some("gate"),
    }
}
