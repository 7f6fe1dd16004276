use glam::IVec2;
use minicbor::{Decode, Encode};

use super::*;

#[derive(Clone, Debug, PartialEq, Saved, Encode, Decode)]
#[rustfmt::skip]
struct Sample {
    #[n(0)] wide: u64,
    #[n(1)] signed: Vec<i32>,
    #[n(2)] share: f32,
    #[n(4)] text: String,
    #[n(5)] flags: [Option<bool>; 3],
    #[n(6)] last: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Saved)]
#[rustfmt::skip]
enum Shape {
    #[n(0)] Point,
    #[n(1)] Line(u8),
    #[n(3)] Block { #[n(0)] corner: IVec2, #[unsaved] area: u32 },
}

fn read_as<T: Saved>(bytes: &[u8]) -> Result<T, Fault> {
    let mut value = T::blank();
    read(bytes.to_vec(), &mut value).map(|()| value)
}

fn sample(last: Option<u8>) -> Sample {
    let signed = vec![0, 23, 24, 255, 256, 65535, 65536, 1 << 29, -1, -24, -25, -257, -1 << 29];
    let flags = [Some(true), Some(false), None];
    Sample { wide: u64::MAX, signed, share: -0.3, text: "ü".repeat(200), flags, last }
}

#[test]
fn it_writes_and_reads_the_bytes_that_minicbor_does() {
    for mut value in [sample(None), sample(Some(200))] {
        let bytes = minicbor::to_vec(&value).unwrap();
        assert_eq!(write(&mut value), bytes);
        assert_eq!(read_as(&bytes), Ok(value));
    }
}

#[test]
fn variants_keep_their_fields_but_for_the_unsaved() {
    let shapes = |area| vec![Shape::Line(7), Shape::Point, Shape::Block { corner: IVec2::NEG_X, area }];
    assert_eq!(read_as(&write(&mut shapes(9))), Ok(shapes(0)));
}

#[test]
fn an_unknown_variant_is_newer() {
    assert_eq!(read_as::<Shape>(&[2]), Err(Fault::Newer));
    assert_eq!(read_as::<Shape>(&[0x82, 4, 0x81, 0]), Err(Fault::Newer));
}

#[test]
fn missing_fields_are_blank_and_unknown_ones_are_passed_over() {
    assert_eq!(read_as(&minicbor::to_vec([5]).unwrap()), Ok(Sample { wide: 5, ..Sample::blank() }));
    let later = (1, 2, sample(Some(1)), std::collections::BTreeMap::from([(1, "one")]), 0.5_f64);
    assert_eq!(read_as(&minicbor::to_vec((later, 3)).unwrap()), Ok((IVec2::new(1, 2), 3_u8)));
}

#[test]
fn what_is_cut_short_out_of_range_or_of_another_type_is_malformed() {
    let bytes = write(&mut sample(Some(1)));
    for length in 0..bytes.len() {
        assert_eq!(read_as::<Sample>(&bytes[..length]), Err(Fault::Malformed), "{length}");
    }
    assert_eq!(read_as::<u8>(&write(&mut 256_u32)), Err(Fault::Malformed));
    assert_eq!(read_as::<u32>(&write(&mut -1_i32)), Err(Fault::Malformed));
    assert_eq!(read_as::<f32>(&write(&mut 1_u32)), Err(Fault::Malformed));
    for float in [f32::NAN, f32::INFINITY, -1e7] {
        assert_eq!(read_as::<f32>(&minicbor::to_vec(float).unwrap()), Err(Fault::Malformed));
    }
    assert_eq!(read_as::<u32>(&minicbor::to_vec(u32::MAX).unwrap()), Err(Fault::Malformed));
    assert_eq!(read_as::<IVec2>(&write(&mut (0, 5000))), Err(Fault::Malformed));
    assert_eq!(read_as::<String>(&[0x61, 0xff]), Err(Fault::Malformed));
}

#[test]
fn empty_records_cannot_ask_for_endless_memory() {
    let bytes = minicbor::to_vec(vec![[0_u8; 0]; MOST_MEMORY / size_of::<Sample>() + 1]).unwrap();
    assert_eq!(read_as::<Vec<Sample>>(&bytes), Err(Fault::Malformed));
}
