use glam::IVec2;

use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Point,
    Line(u8),
}

bare_variants!(Shape { 0: Point } with fields { 2: Line });

#[derive(Debug, PartialEq, Encode, Decode)]
#[rustfmt::skip]
struct Sample {
    #[n(0)] #[cbor(with = "plain")] cell: IVec2,
    #[n(1)] shares: Vec<f32>,
    #[n(2)] shape: Option<Shape>,
}

#[test]
fn a_variant_with_no_field_is_a_bare_number() {
    let (shapes, bytes) = ([Shape::Point, Shape::Line(7)], [0x82, 0, 0x82, 2, 0x81, 7]);
    assert_eq!((encode(&shapes), decode(&bytes)), (bytes.into(), Ok(shapes)));
    assert_eq!(decode::<Shape>(&[2]), Err(Fault::Malformed));
}

#[test]
fn an_unknown_variant_is_newer_even_where_it_is_optional() {
    assert_eq!(decode::<Shape>(&[1]), Err(Fault::Newer));
    assert_eq!(decode::<Sample>(&encode(&([0, 0], [0.5_f32], (4, [0])))), Err(Fault::Newer));
}

#[test]
fn a_missing_option_is_none_and_an_unknown_field_is_passed_over() {
    let sample = |shape| Ok(Sample { cell: IVec2::new(1, -2), shares: vec![0.5], shape });
    assert_eq!(decode(&encode(&([1, -2], [0.5_f32]))), sample(None));
    assert_eq!(decode(&encode(&([1, -2], [0.5_f32], 0, ("later", [1, 2])))), sample(Some(Shape::Point)));
}

#[test]
fn what_is_cut_short_out_of_range_or_of_another_type_is_malformed() {
    let bytes = encode(&Sample { cell: IVec2::ONE, shares: vec![0.5], shape: Some(Shape::Line(200)) });
    for length in 0..bytes.len() {
        assert_eq!(decode::<Sample>(&bytes[..length]), Err(Fault::Malformed), "{length}");
    }
    for float in [f32::NAN, f32::INFINITY, -1e8] {
        assert_eq!(decode::<Sample>(&encode(&([0, 0], [float]))), Err(Fault::Malformed));
    }
    assert_eq!(decode::<Sample>(&encode(&([0, 5000], [0.5_f32]))), Err(Fault::Malformed));
    assert_eq!(decode::<Sample>(&encode(&([0, 0], [1]))), Err(Fault::Malformed));
}

#[test]
fn empty_records_cannot_ask_for_memory() {
    assert_eq!(decode::<Vec<Sample>>(&encode(&vec![[0_u8; 0]; 1000])), Err(Fault::Malformed));
}

#[test]
fn what_is_lenient_opens_as_none_if_it_cannot_be_read() {
    assert_eq!(decode(&encode(&Lenient(Some(Shape::Line(1))))), Ok(Lenient(Some(Shape::Line(1)))));
    assert_eq!(decode(&encode(&Lenient(Some(9)))), Ok(Lenient::<Shape>(None)));
}
