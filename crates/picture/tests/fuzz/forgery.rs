//! Gives each number in a save each bad value in turn, whatever fields the save has by now.

use std::collections::BTreeSet;

use minicbor::Decoder;
use minicbor::data::Type;

/// Each forgery of `contents`, with the numbers of the fields that lead to what was changed. Of a list, only
/// the first of each kind of item is.
pub fn forgeries(contents: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut found = Vec::new();
    forge(&mut Decoder::new(contents), "", &mut BTreeSet::new(), &mut found);
    found
}

fn encoded<T: minicbor::Encode<()>, const N: usize>(values: [T; N]) -> Vec<Vec<u8>> {
    values.map(|value| minicbor::to_vec(value).unwrap()).into()
}

fn forge(decoder: &mut Decoder, path: &str, seen: &mut BTreeSet<String>, found: &mut Vec<(String, Vec<u8>)>) {
    let (start, kind) = (decoder.position(), decoder.datatype().unwrap());
    let values = match kind {
        Type::Array => {
            let count = decoder.array().unwrap().unwrap();
            for place in 0..count {
                // No record is as long as a grid.
                let step = if count > 40 { "*".into() } else { place.to_string() };
                forge(decoder, &format!("{path}/{step}"), seen, found);
            }
            encoded([[0; 0]])
        }
        Type::F32 => encoded([0.0_f32, -0.5, 1e-30, 15.0, -1e6, 16_777_216.0]),
        Type::Bool => encoded([true, false]),
        Type::String | Type::Bytes => encoded(["", "king", "é\n"]),
        _ => encoded([0, 1, 2, 5, 254, 4000, -32768, 32767, 1 << 29, 1 << 31, i64::from(u32::MAX)]),
    };
    if kind != Type::Array {
        decoder.skip().unwrap();
    }
    if seen.insert(path.into()) {
        let (before, own, after) = (
            &decoder.input()[..start],
            &decoder.input()[start..decoder.position()],
            &decoder.input()[decoder.position()..],
        );
        for value in values.into_iter().filter(|value| value != own) {
            found.push((format!("{path} = {value:02x?}"), [before, &value, after].concat()));
        }
    }
}
