use rand::RngExt;

use super::*;
use crate::render::frame::Glyph;
use crate::render::ink::{Tone, rgb};
use crate::world::seed::test_random;

fn text_of(html: &str) -> String {
    let pieces = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
    pieces.collect::<String>().replace("&lt;", "<").replace("&amp;", "&")
}

#[test]
fn even_noise_has_at_most_seven_hundred_spans_and_keeps_every_glyph() {
    let (mut frame, mut random, inks) = (Frame::default(), test_random(0), Ink::all().collect::<Vec<_>>());
    for palette in [&inks[..], &inks[..26]] {
        for mark in frame.rows.as_flattened_mut() {
            *mark = Glyph::new(
                ['<', '&', '>', '█', ' '][random.random_range(0..5)],
                palette[random.random_range(0..palette.len())],
            );
        }
        let mut encoder = HtmlEncoder::default();
        let html = encoder.encode(&frame);
        assert!(html.matches("<span").count() <= 700 && html.len() <= MOST_BYTES);
        assert_eq!(text_of(html), frame.to_string());
    }
}

#[test]
fn a_near_colour_is_merged_and_a_symbol_keeps_its_own() {
    let brick = |band| Glyph::new('x', Ink::lit(Tone::of(rgb(0xff9070)), band));
    let mut frame = Frame::default();
    frame.rows[0].fill(brick(3));
    (frame.rows[0][5], frame.rows[0][50]) = (brick(4), Glyph::new('☠', Ink::RED));
    let first_row = HtmlEncoder::default().encode(&frame).lines().next().unwrap().to_owned();
    assert_eq!(first_row.matches("<span").count(), 3);
    assert!(first_row.contains(&format!("{}>☠<", String::from_iter(class_name(Ink::RED)))));
}

#[test]
fn every_ink_has_a_class_of_its_own_that_is_no_word() {
    let names: std::collections::BTreeSet<_> = Ink::all().map(class_name).collect();
    assert_eq!(names.len(), Ink::all().count());
    assert!(names.iter().all(|name| name[0].is_ascii_lowercase() && name[1].is_ascii_digit()));
}
