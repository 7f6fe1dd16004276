//! No file makes a reader panic. `PROPTEST_CASES` asks for a longer run, and `PROPTEST_RNG_SEED` for another.

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner, contextualize_config};

use super::png_file::{GREY, GREY_ALPHA, INDEXED, PngFile, RGB, RGBA};
use super::*;

/// `read` says whether a file was accepted. Unless many are and many are not, the files are poor tests.
fn fuzz<File: Strategy>(cases: u32, files: &File, read: impl Fn(File::Value) -> bool) {
    let config =
        Config { cases, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() };
    let (mut runner, accepted) = (TestRunner::new(contextualize_config(config)), Cell::new(0));
    let outcome = runner.run(files, |file| {
        accepted.update(|count| count + u32::from(read(file)));
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    let share = f64::from(accepted.get()) / f64::from(runner.config().cases);
    assert!((0.05..0.95).contains(&share), "{share} of the files were accepted");
}

#[derive(Clone, Debug)]
enum Edit {
    CutOff(Index),
    RepeatFrom(Index),
    Replace { at: Index, length: usize, with: Vec<u8> },
}

impl Edit {
    fn apply(self, bytes: &mut Vec<u8>) {
        let places = bytes.len() + 1;
        match self {
            Self::CutOff(at) => bytes.truncate(at.index(places)),
            Self::RepeatFrom(at) => bytes.extend_from_within(at.index(places)..),
            Self::Replace { at, length, with } => {
                let start = at.index(places);
                bytes.splice(start..(start + length).min(bytes.len()), with);
            }
        }
    }
}

/// An edit writes any byte, or one of the `words` that mean something to the reader.
fn edit(words: &'static [&str]) -> impl Strategy<Value = Edit> {
    let with = prop_oneof![3 => select(words).prop_map(Vec::from), 1 => vec(any::<u8>(), 1)];
    prop_oneof![
        1 => any::<Index>().prop_map(Edit::CutOff),
        1 => any::<Index>().prop_map(Edit::RepeatFrom),
        8 => (any::<Index>(), 0..6_usize, with).prop_map(|(at, length, with)| Edit::Replace { at, length, with }),
    ]
}

fn edited(mut bytes: Vec<u8>, edits: impl IntoIterator<Item = Edit>) -> Vec<u8> {
    edits.into_iter().for_each(|edit| edit.apply(&mut bytes));
    bytes
}

fn mangled(originals: Vec<Vec<u8>>, words: &'static [&str]) -> impl Strategy<Value = Vec<u8>> {
    (select(originals), vec(edit(words), 1..4)).prop_map(|(bytes, edits)| edited(bytes, edits))
}

/// Made before it is compressed and summed, so that what is wrong with it reaches the decoder.
fn png_file() -> impl Strategy<Value = PngFile> {
    let format = (select(&[GREY, RGB, INDEXED, GREY_ALPHA, RGBA]), select(&[1, 2, 4, 8, 8, 16]), 0..=1_u8);
    let side = || prop_oneof![30 => 1..10_u32, 1 => select(&[0, 97, 4096, 4097, u32::MAX])];
    // Any byte may fall at the start of a row, where only these name a filter.
    let rows = vec(prop_oneof![50 => 0..=4_u8, 1 => any::<u8>()], 0..700);
    let stream_edit = prop::option::weighted(0.2, edit(&["", "\0", "\u{7f}"]));
    ([side(), side()], format, vec(png_chunk(), 0..4), rows, stream_edit).prop_map(
        |(size, (colour, depth, interlace), chunks, rows, stream_edit)| {
            let file = PngFile::new(size, colour, depth, &rows);
            PngFile { interlace, chunks, stream: edited(file.stream, stream_edit), ..file }
        },
    )
}

fn png_chunk() -> impl Strategy<Value = ([u8; 4], Vec<u8>)> {
    let names = b"IHDRIDATIENDsBITbKGDgAMAcHRMsRGBiCCPpHYseXIftEXtzTXtiTXtacTLfcTLfdATabcd".as_chunks().0;
    let name = prop_oneof![Just(*b"PLTE"), Just(*b"tRNS"), select(names)];
    let animation_frame = [1..10_u32, 1..10, 0..3, 0..3].prop_map(|[width, height, x, y]| {
        (*b"fcTL", [[0, width, height, x, y].map(u32::to_be_bytes).as_flattened(), &[0; 6]].concat())
    });
    prop_oneof![
        8 => (name, vec(prop_oneof![0..3_u8, any::<u8>()], 0..34)),
        1 => animation_frame,
        1 => any::<[u8; 8]>().prop_map(|counts| (*b"acTL", counts.to_vec())),
        1 => Just((*b"acTL", vec![0xFF; 8])),
    ]
}

fn decodes(bytes: &[u8]) -> bool {
    let Ok(texture) = Texture::decode(bytes) else { return false };
    let (width, height) = texture.size();
    assert!(width * height > 0 && texture.pixels().len() == width * height);
    true
}

#[test]
fn a_map_is_read_or_refused_with_a_place() {
    let words =
        &["", "\n", "\r", " ", "\t", ",", ":", "0", "1", "D", "2", "N", "n", "99999999999", "é", "\u{feff}"];
    let small = format!("{ELEMENTS}S s.png\nDO d.xpm\n111\n1N1\n1D1\n121\n111\n").into_bytes();
    let maps = mangled(vec![sample_file("garden.cub"), sample_file("gallery.cub"), small], words);
    fuzz(10_000, &maps, |bytes| {
        let lenient = Map::parse(&bytes, Strictness::Lenient);
        if let Err(refusal) = Map::parse(&bytes, Strictness::Strict) {
            assert!(refusal.line > 0 && refusal.column > 0 && refusal.excerpt().to_string().len() < 2000);
            assert_eq!(refusal.lenient_accepts, lenient.is_ok());
        }
        lenient.is_ok()
    });
}

#[test]
fn an_xpm_is_refused_or_whole() {
    let words = &["", "\n", " ", "\"", "/*", "*/", "//", "#", "0", "4096", "4294967296", "c", "gray", "é"];
    let small =
        br#"char *x[] = {"2 2 3 2", "a  c gray50", "bb s x c #123456789abc", "cc m red4", "a bb", "ccbb"};"#;
    let files = mangled(vec![sample_file("voidwalker/tree.xpm"), small.to_vec()], words);
    fuzz(10_000, &files, |bytes| decodes(&bytes));
}

#[test]
fn a_png_is_refused_or_whole() {
    let file_edit = prop::option::weighted(0.1, edit(&["", "\0", "IDAT"]));
    fuzz(10_000, &(png_file(), file_edit), |(file, edit)| decodes(&edited(file.bytes(), edit)));
}
