use strum::VariantArray;
use voidwalker_art::tape::Recorder;
use voidwalker_rules::game::sketch;

use super::*;
use crate::game::bestiary::CreatureKind;
use crate::game::weapons::WeaponKind;
use crate::render::lit::alphabet::Alphabet;
use crate::render::lit::font::Coverage;

fn drawing(text: &str) -> Drawing {
    let mut out = Recorder::default();
    voidwalker_art::figure::record(text, &mut out).unwrap();
    Drawing::read(&mut Tape::new(out.finish().leak()), &mut Alphabets::default())
}

#[test]
fn every_creature_has_a_symbol_in_the_font_and_art_in_its_own_name_with_the_poses_it_takes() {
    for kind in CreatureKind::VARIANTS {
        let figure = ART.figure(kind.name());
        assert!(Coverage::of(kind.facts().symbol).is_some(), "the font lacks the symbol of the {kind:?}");
        assert!(
            figure.paints().iter().any(|paint| paint.alphabet == Alphabet::NAME),
            "no paint of the {kind:?} is `name`"
        );
        let has_wind_up = figure.poses().iter().any(|pose| pose.name == "wind-up");
        let winds_up = sketch::RULES.combat.species(*kind).is_some_and(|row| row.wind_up > 0);
        assert!(has_wind_up || !winds_up, "the {kind:?} has no wind-up pose");
    }
}

#[test]
fn everything_that_can_be_held_has_art() {
    for name in WeaponKind::VARIANTS.iter().map(<&str>::from).chain(["lantern", "palm"]) {
        assert!(ART.figure(name).poses()[0].size().y > 0.3, "{name}");
    }
}

#[test]
fn a_part_is_placed_by_each_change_in_turn() {
    let text = "\u{feff}paint a ff0000 #\r\npart p\r\n  ball a 10,0 10,5\r\npose one\r\n  p turn 90 0,0 move 20,30 both\r\n";
    let [pose] = &drawing(text).rasterise()[..] else { panic!() };
    assert!(
        pose.corner.abs_diff_eq(glam::Vec2::new(-0.25, 0.5), 1e-3)
            && pose.size().abs_diff_eq(glam::Vec2::new(0.5, 0.2), 0.02)
    );
    let bitmap = pose.texture.largest();
    assert_eq!(
        [1, 5, 9].map(|tenth| bitmap.get(bitmap.size.x * tenth / 10, bitmap.size.y / 2).paint),
        [1, 0, 1]
    );
}

#[test]
fn a_size_enlarges_a_figure_about_its_foot_with_no_more_texels() {
    let [small, large] = [
        "paint a ff0000 #\npose p\nball a 0,50 10,20",
        "size 300\npaint a ff0000 #\npose p\nball a 0,50 10,20",
    ]
    .map(|text| drawing(text).rasterise().remove(0));
    assert!(large.size().abs_diff_eq(small.size() * 3.0, 1e-4));
    assert!(large.corner.abs_diff_eq(small.corner * 3.0, 1e-4));
    assert_eq!(large.texture.largest().size, small.texture.largest().size);
}
