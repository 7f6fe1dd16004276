use super::*;

/// Two pixels: red, and half-clear blue.
pub const PNG: &[u8] = include_bytes!("../../../tests/fixtures/two-pixels.png");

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
fn every_way_to_write_an_xpm_colour_is_read() {
    for (colour, rgba) in [
        ("c #FF8000", [255, 128, 0, 255]),
        ("c #f80", [255, 136, 0, 255]),
        ("c #FFFF80800000", [255, 128, 0, 255]),
        ("c #80FF0000", [255, 0, 0, 128]),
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
    for (bytes, reason) in [
        (&b""[..], "empty"),
        (b"GIF89a", "neither"),
        (&PNG[..40], "cut short"),
        (br#"/* XPM */ "4097 1 1 1""#, "4097×1"),
        (br#"/* XPM */ "1 2 1 1" "a c red" "a""#, "1 of its 2 rows"),
        (br#"/* XPM */ "1 1 1 1" "a c reed" "a""#, "reed"),
        (br#"/* XPM */ "1 1 1 1" "a c red" "b""#, "\"b\""),
    ] {
        let error = Texture::decode(bytes).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}
