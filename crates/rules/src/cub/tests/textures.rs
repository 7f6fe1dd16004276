use rand::RngExt;

use super::png_file::{GREY, GREY_ALPHA, INDEXED, PngFile, RGB, RGBA};
use super::*;
use crate::world::seed::test_random;

/// Two pixels: red, and half-clear blue.
pub const PNG: &[u8] = include_bytes!("../../../../../tests/fixtures/two-pixels.png");

fn pixels(xpm: &str) -> Vec<[u8; 4]> {
    Texture::decode(format!("/* XPM */\nstatic char *x[] = {{\n{xpm}}};").as_bytes())
        .unwrap()
        .pixels()
        .to_vec()
}

#[test]
fn a_png_decodes() {
    assert_eq!(Texture::decode(PNG).unwrap().pixels(), [[255, 0, 0, 255], [0, 0, 255, 128]]);
}

#[test]
fn every_kind_of_png_decodes_with_its_transparency() {
    let two = |colour, depth, row: &[u8]| PngFile::new([2, 1], colour, depth, &[&[0], row].concat());
    let blue = [0, 0, 255, 255];
    for (file, pixels) in [
        (two(GREY, 1, &[0b0100_0000]), [[0, 0, 0, 255], [255; 4]]),
        (two(GREY, 8, &[7, 9]).with(*b"tRNS", &[0, 7]), [[0; 4], [9, 9, 9, 255]]),
        (two(GREY_ALPHA, 16, &[1, 0, 2, 0, 3, 0, 4, 0]), [[1, 1, 1, 2], [3, 3, 3, 4]]),
        (two(RGB, 8, &[255, 0, 255, 0, 0, 255]).with(*b"tRNS", &[0, 255, 0, 0, 0, 255]), [[0; 4], blue]),
        (
            two(INDEXED, 4, &[0x01]).with(*b"PLTE", &[255, 0, 255, 0, 0, 255]).with(*b"tRNS", &[0]),
            [[0; 4], blue],
        ),
    ] {
        assert_eq!(Texture::decode(&file.bytes()).unwrap().pixels(), pixels, "{file:?}");
    }
}

#[test]
fn an_interlaced_png_decodes() {
    // Of a picture of 2×2, the first pass has one pixel, the sixth one, and the last a row.
    let file = PngFile { interlace: 1, ..PngFile::new([2, 2], GREY, 8, &[0, 10, 0, 20, 0, 30, 40]) };
    let greys = [10, 20, 30, 40].map(|grey| [grey, grey, grey, 255]);
    assert_eq!(Texture::decode(&file.bytes()).unwrap().pixels(), greys);
}

#[test]
fn an_xpm_may_be_declared_in_any_way() {
    for opening in [
        "const char *x[] =",
        "\u{feff}char const * const x[] =",
        "#include \"x.h\"\r\nstatic char *x[] =",
        "// By \"me\"\nchar *x[] =",
    ] {
        let xpm = format!(r#"{opening} {{ "1 1 1 1", "a c red", "a" }};"#);
        assert_eq!(Texture::decode(xpm.as_bytes()).unwrap().pixels(), [[255, 0, 0, 255]], "{opening}");
    }
}

#[test]
fn an_unknown_colour_is_black_and_does_no_harm_to_the_rest() {
    for unknown in ["c opaque", "c #0", "c #12345G", "c", "s shadow", ""] {
        let xpm = format!(r#""2 1 3 1", "a c red", "b {unknown}", "c {unknown}", "ab""#);
        assert_eq!(pixels(&xpm), [[255, 0, 0, 255], [0, 0, 0, 255]], "{unknown}");
    }
}

#[test]
fn every_way_to_write_an_xpm_colour_is_read() {
    for (colour, rgba) in [
        ("c #FF8000", [255, 128, 0, 255]),
        ("c #f80", [255, 136, 0, 255]),
        ("c #FFFF80800000", [255, 128, 0, 255]),
        ("c #80FF0000", [255, 0, 0, 128]),
        ("c #8000", [0, 128, 0, 255]),
        ("c None", [0; 4]),
        ("c gray50", [127, 127, 127, 255]),
        ("s sky m white c Light Grey", [211, 211, 211, 255]),
    ] {
        assert_eq!(pixels(&format!("\"1 1 1 1\",\"a\t{colour}\",\"a\"")), [rgba], "{colour}");
    }
}

#[test]
fn spaces_and_comment_marks_are_pixel_codes_and_comments_are_skipped() {
    let xpm =
        "\"3 1 3 2\", /* \"no\" */ \"   c black\",\r\n// \"no\"\n\"/* c white\",\"// c red\",\"  /*//\"";
    assert_eq!(pixels(xpm), [[0, 0, 0, 255], [255; 4], [255, 0, 0, 255]]);
}

#[test]
fn a_large_picture_is_averaged_down() {
    let rows = format!("\"{}\",", "ab".repeat(96)).repeat(7);
    let texture = pixels(&format!("\"192 7 2 1\",\"a c black\",\"b c white\",{rows}"));
    assert_eq!(texture, [[128, 128, 128, 255]; 96 * 7]);
}

#[test]
fn a_broken_texture_is_reported_with_its_reason() {
    let mut flipped = PNG.to_vec();
    flipped[45] ^= 1;
    let indexed = || PngFile::new([1, 1], INDEXED, 8, &[0, 0]);
    for (bytes, reason) in [
        (&b""[..], "empty"),
        (b"GIF89a", "neither"),
        (&PNG[..40], "cut short"),
        (&flipped, "damaged"),
        (&indexed().bytes(), "damaged"),
        (&indexed().with(*b"PLTE", &[1, 2, 3, 4]).bytes(), "damaged"),
        (&indexed().with(*b"PLTE", &[0; 3 * 257]).bytes(), "damaged"),
        (&PngFile::new([1, 2], GREY, 8, &[0, 0]).bytes(), "damaged"),
        (&PngFile::new([60_000, 60_000], RGBA, 16, &[]).bytes(), "60000×60000"),
        (br#"/* XPM */ "4097 1 1 1""#, "4097×1"),
        (br#"/* XPM */ "1 2 1 1" "a c red" "a""#, "1 of its 2 rows"),
        (br#"/* XPM */ "wide 1 1 1""#, "does not begin with its width"),
        (br#"/* XPM */ "1 1 1 1" "a c red" "b""#, "\"b\""),
    ] {
        let error = Texture::decode(bytes).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_png_decodes_however_it_was_compressed() {
    use png::{Compression, Encoder, Filter};

    let mut random = test_random(0);
    for compression in [Compression::NoCompression, Compression::Fastest, Compression::High] {
        for filter in [Filter::NoFilter, Filter::Sub, Filter::Up, Filter::Avg, Filter::Paeth] {
            for side in [2, 96] {
                // Noise that repeats, from near and far.
                let mut samples: Vec<u8> = vec![1];
                while samples.len() < side * side * 4 {
                    let from = random.random_range(0..samples.len());
                    samples.extend_from_within(from..samples.len().min(from + random.random_range(0..300)));
                    samples.push(random.random());
                }
                let mut file = Vec::new();
                let mut encoder = Encoder::new(&mut file, side as u32, side as u32);
                encoder.set_color(png::ColorType::Rgba);
                encoder.set_compression(compression);
                encoder.set_filter(filter);
                encoder.write_header().unwrap().write_image_data(&samples[..side * side * 4]).unwrap();
                // A clear pixel keeps no colour.
                let written = samples.as_chunks::<4>().0[..side * side].iter();
                let expected: Vec<_> =
                    written.map(|&pixel| if pixel[3] == 0 { [0; 4] } else { pixel }).collect();
                assert_eq!(Texture::decode(&file).unwrap().pixels(), expected);
            }
        }
    }
}
