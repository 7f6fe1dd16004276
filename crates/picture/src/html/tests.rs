use rand::RngExt;

use super::*;
use crate::render::frame::Glyph;
use crate::render::ink::{Blend, Tone, Wash, rgb};
use crate::world::seed::test_random;

fn text_of(html: &str) -> String {
    let pieces = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
    pieces.collect::<String>().replace("&lt;", "<").replace("&amp;", "&")
}

#[test]
fn even_noise_has_at_most_twelve_hundred_spans_and_keeps_every_glyph() {
    let (mut frame, mut random, inks) = (Frame::default(), test_random(0), Ink::all().collect::<Vec<_>>());
    for palette in [&inks[..], &inks[..26]] {
        for cell in frame.rows.as_flattened_mut() {
            *cell = Glyph::new(
                ['<', '&', '>', '█', ' '][random.random_range(0..5)],
                palette[random.random_range(0..palette.len())],
            );
        }
        let mut encoder = HtmlEncoder::default();
        let html = encoder.encode(&frame);
        assert!(html.matches("<span").count() <= 1200 && html.len() <= MOST_BYTES);
        assert_eq!(text_of(html), frame.to_string());
    }
}

#[test]
fn a_layer_has_spans_only_where_it_is_not_clear() {
    let ink = Ink::from(Blend { tone: Tone::of(rgb(0xff9070)), level: 3, wash: Wash::Plane });
    let mut layer = Frame::clear_layer();
    assert_eq!(HtmlEncoder::default().encode(&layer), "");
    layer.rows[2][3..5].fill(Glyph::new('x', ink));
    assert_eq!(
        HtmlEncoder::default().encode(&layer),
        format!("\n\n   <span class={}>xx</span>", String::from_iter(class_name(ink)))
    );
}

#[test]
fn only_in_a_layer_does_a_span_go_on_into_the_next_line() {
    let (mut frame, mut encoder) = (Frame::default(), HtmlEncoder::default());
    frame.rows[7][9] = Glyph::new('x', Ink::RED);
    assert!(
        encoder.encode(&frame).lines().all(|line| line.starts_with("<span") && line.ends_with("</span>"))
    );
    let html = encoder.encode_layer(&frame);
    assert_eq!((html.matches("<span").count(), text_of(html)), (3, frame.to_string()));
}

#[test]
fn every_ink_has_a_class_of_its_own_that_is_no_word() {
    let names: std::collections::BTreeSet<_> = Ink::all().map(class_name).collect();
    assert_eq!(names.len(), Ink::all().count());
    assert!(names.iter().all(|name| name[0].is_ascii_lowercase() && name[1].is_ascii_digit()));
}
