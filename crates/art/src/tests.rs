use super::tape::{Recorder, Tape, Track};
use super::{figure, material};

#[test]
fn a_tape_gives_back_what_was_recorded() {
    let mut out = Recorder::default();
    let numbers = [0, -1, 127, 128, -128, 32767, -32768];
    for number in numbers {
        out.point([number, 5]);
        out.word("é");
        out.step(number.unsigned_abs() as usize + 127);
    }
    let mut tape = Tape::new(out.finish().leak());
    for number in numbers {
        let read = (tape.word(), tape.point(), tape.count(Track::Steps));
        assert_eq!(read, ("é", [number as f32, 5.0], number.unsigned_abs() as usize + 127));
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (text, error) in [
        ("\npaint a red #", "line 2: red is not RRGGBB"),
        ("paint a ff0000 ☃", "line 1: the font has no ☃"),
        ("paint a ff0000 # shines", "line 1: shines is neither glows nor airy"),
        ("pose a\nball fur 0,0 1,1", "line 2: no paint is called fur"),
        ("pose a\nhead", "line 2: no earlier part is called head"),
        ("pose a\nball clear 0,0 1.5,1", "line 2: 1.5 is not a whole number"),
        ("paint a ff0000 #\nquiet", "line 2: quiet must come before the paints"),
        ("pose a", "there must be a pose, and a shape in each"),
    ] {
        assert_eq!(figure::record(text, &mut Recorder::default()).unwrap_err(), error);
    }
    for (text, error) in [
        ("paint .# ff0000 #\n|#x|", "line 2: no paint has the shade x"),
        ("paint .# ff0000 #\n|##|\n|#|", "line 3: the rows must be of one length"),
        ("size 100 100", "there are no rows"),
    ] {
        assert_eq!(material::record(text, &mut Recorder::default()).unwrap_err(), error);
    }
}
