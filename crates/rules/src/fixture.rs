//! Compares text with a file in tests/fixtures, or rewrites the file when asked to.

macro_rules! assert_matches {
    ($name:literal, $actual:expr) => {
        let actual: &str = $actual;
        if std::env::var_os("UPDATE_FIXTURES").is_some() {
            std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/", $name), actual)
                .unwrap();
        } else {
            let expected = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/", $name));
            for (index, (actual, expected)) in actual.lines().zip(expected.lines()).enumerate() {
                assert_eq!(actual, expected, "line {} of {}", index + 1, $name);
            }
            assert_eq!(actual.lines().count(), expected.lines().count(), "the length of {}", $name);
        }
    };
}

pub(crate) use assert_matches;
