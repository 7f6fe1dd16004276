use strum::VariantArray;
use voidwalker_rules::rulesets::LATEST_ABYSS;

use super::*;
use crate::game::bestiary::CreatureKind;
use crate::game::weapons::WeaponKind;
use crate::render::lit::alphabet::Alphabet;
use crate::render::lit::font::Coverage;

fn only_pose(text: &str) -> &'static Pose {
    let file = FigureFile::parse(text, LIMITS).unwrap();
    let figure = Box::leak(Box::new(Figure::of_shapes("a", &file, &mut Alphabets::default())));
    assert_eq!(figure.pose_names().count(), 1);
    figure.pose("", 0)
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
        let has_wind_up = figure.pose_names().any(|name| name == "wind-up");
        let winds_up = LATEST_ABYSS.combat.species(*kind).is_some_and(|row| row.wind_up > 0);
        assert!(has_wind_up || !winds_up, "the {kind:?} has no wind-up pose");
    }
}

#[test]
fn everything_that_can_be_held_has_art() {
    for name in WeaponKind::VARIANTS.iter().map(<&str>::from).chain(["lantern", "palm"]) {
        assert!(ART.figure(name).pose("idle", 0).size().y > 0.3, "{name}");
    }
}

#[test]
fn a_part_is_placed_by_each_change_in_turn() {
    let text = "\u{feff}paint a ff0000 #\r\npart p\r\n  ball a 10,0 10,5\r\npose one\r\n  p turn 90 0,0 move 20,30 both\r\n";
    let pose = only_pose(text);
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
    .map(only_pose);
    assert!(large.size().abs_diff_eq(small.size() * 3.0, 1e-4));
    assert!(large.corner.abs_diff_eq(small.corner * 3.0, 1e-4));
    assert_eq!(large.texture.largest().size, small.texture.largest().size);
}

#[test]
fn a_mistake_in_a_figure_is_named_with_its_line() {
    let doubled = format!("pose a\nball clear 0,0 1,1{}", " both".repeat(64));
    let colourful = "paint a ff0000 #\n".repeat(12);
    for (text, error) in [
        ("\npaint a red #", "line 2: red is not RRGGBB"),
        ("paint a f00 #", "line 1: f00 is not RRGGBB"),
        ("paint a ff0000 ☃", "line 1: the font has no ☃"),
        ("paint a ff0000 # shines", "line 1: only glows may follow the glyphs, and not shines"),
        (&colourful, "line 12: there are more than 11 paints"),
        ("ball clear 0,0 1,1", "line 1: a shape belongs in a part or a pose"),
        ("pose a\nball fur 0,0 1,1", "line 2: no paint is called fur"),
        ("pose a\nhead", "line 2: no earlier part is called head"),
        ("pose a\nball clear 0,0 1.5,1", "line 2: 1.5 is not a whole number from -32768 to 32767"),
        ("size 0", "line 1: a size of 0 is not more than 0"),
        (&doubled, "line 2: a has more than 500 shapes"),
        (
            "pose a\nball clear 0,0 9,9 scale 30000,100 0,0",
            "line 2: a shape reaches further than 500 from the foot: draw it smaller, and use size",
        ),
        ("pose a", "there must be a pose, and a shape in each"),
    ] {
        assert_eq!(FigureFile::parse(text, LIMITS).err().unwrap().to_string(), error);
    }
}

#[test]
fn a_mistake_in_a_material_is_named_with_its_line() {
    for (text, error) in [
        ("paint .# ff0000 #\n|#x|", "line 2: no paint has the shade x"),
        ("paint .# ff0000 #\n|##|\n|#|", "line 3: the rows must be of one length"),
        ("size 100 100", "there are no rows"),
    ] {
        assert_eq!(MaterialFile::parse(text, &mut Alphabets::default()).err().unwrap().to_string(), error);
    }
}

#[test]
fn a_shape_with_no_extent_does_not_spoil_the_rest() {
    for shape in
        ["ball a 0,0 0,0", "limb a 1,1 0 1,1 0", "plate a 1,1 1,1 1,1", "ball a 0,0 5,5 scale 0,0 0,0"]
    {
        let pose = only_pose(&format!("paint a ff0000 #\npose p\nball a 0,0 20,20\n{shape}"));
        let bitmap = pose.texture.largest();
        let texel = bitmap.get(bitmap.size.x / 4, bitmap.size.y / 2);
        assert!(texel.paint == 1 && texel.shade > 100, "{shape}");
    }
}
