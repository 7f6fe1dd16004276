//! Abyss's weapons, moment by moment; its spells; and the place as a weapon.

use strum::VariantArray;
use voidwalker_rules::game::Game;
use voidwalker_rules::game::abyss::AbyssOptions;
use voidwalker_rules::game::sketch;
use voidwalker_rules::game::spells::Spell;
use voidwalker_rules::game::weapons::WeaponKind;
use voidwalker_rules::input::Action::{self, Cast, Guard, Interact};
use voidwalker_rules::world::dressing;

use super::Views;

/// Keys, and the ticks for which they are held.
type Script = Vec<(&'static [Action], u32)>;

const CULTIST: &str = ".........\n.........\n@.c......\n.........\n.........";
const FIELD: &str = "o: oil\nC: cask\n.........\n....ooo..\n@...ooo.C\n....ooo..\n.........";

pub fn add_to(views: &mut Views) {
    let mut add = |name: String, weapon, spell, drawing: &'static str, script: Script| {
        views.push((format!("arms-{name}"), Box::new(move || played(weapon, spell, drawing, &script))));
    };
    for &kind in WeaponKind::VARIANTS {
        let (name, weapon) = (<&str>::from(kind), sketch::RULES.combat.weapon(kind));
        let (quick, heavy, charge) = (&weapon.quick, &weapon.heavy, (&[Interact][..], weapon.charge + 8));
        let tap = (&[Interact][..], 1);
        for (moment, script) in [
            ("rest", vec![]),
            ("quick-drawn", vec![tap, (&[], quick.lands / 2)]),
            ("quick-lands", vec![tap, (&[], quick.lands + 1)]),
            ("quick-second", vec![tap, (&[], quick.lasts - 2), tap, (&[], quick.stop + quick.lands + 4)]),
            ("charged", vec![charge]),
            ("heavy-lands", vec![charge, (&[], heavy.lands + 2)]),
            ("heavy-through", vec![charge, (&[], heavy.lands + heavy.stop + 5)]),
            ("guard", vec![(&[Guard], 6)]),
        ] {
            add(format!("{name}-{moment}"), kind, Spell::Ember, CULTIST, script);
        }
    }
    for (name, spell, drawing, ticks) in [
        ("ember", Spell::Ember, FIELD, 10),
        ("fire", Spell::Ember, FIELD, 34),
        ("cask", Spell::Ember, FIELD, 50),
        ("frost", Spell::Frost, CULTIST, 12),
        ("gust", Spell::Gust, CULTIST, 5),
        ("remains", Spell::Ember, "........\n@..r....\n........", 90),
    ] {
        add(format!("spell-{name}"), WeaponKind::Sword, spell, drawing, vec![(&[Cast], 1), (&[], ticks)]);
    }
}

/// Its enemies stand still, and a cultist outlasts any blow.
fn played(weapon: WeaponKind, spell: Spell, drawing: &str, script: &Script) -> Game {
    let mut level = sketch::level(drawing);
    dressing::dress(&mut level);
    let mut game = sketch::abyss_with(AbyssOptions { weapon, ..AbyssOptions::default() }, &[], level);
    let scene = game.scene_mut();
    scene.player.arms.learn(spell);
    scene.player.stance.position.x += 0.65;
    for enemy in &mut scene.creatures {
        enemy.adopt(voidwalker_rules::game::creature::Pose::Open, 0, 1000);
        (enemy.mind.hunting, enemy.hp) = (true, if drawing == CULTIST { 99 } else { 1 });
    }
    for &(actions, ticks) in script {
        game.hold(actions, ticks);
    }
    game
}
