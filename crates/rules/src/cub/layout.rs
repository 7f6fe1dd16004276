//! The order of a file: its elements, and then its grid.

use super::MAX_CELLS_A_SIDE;
use super::elements::{Draft, Elements, Entry};
use super::plan::{self, Rows};
use super::refusal::{Code, Fault};
use super::remarks::Remarks;
use super::text::{self, Line, Spot};

pub fn read<'a>(text: &'a str, remarks: &mut Remarks) -> Result<(Elements, Rows<'a>), Fault> {
    let mut lines = text::lines(text).filter(|line| !line.text.is_empty()).peekable();
    let mut draft = Draft::default();
    let mut last_element = None;
    while let Some(line) = lines.next_if(|&line| !is_row(line)) {
        check_is_text(line)?;
        draft.add(&Entry::split(line), remarks)?;
        last_element = Some(line);
    }
    match (lines.peek().copied(), last_element) {
        (Some(first_row), _) => {
            let rows = gather_rows(first_row.number, lines)?;
            Ok((draft.finish(first_row.start())?, rows))
        }
        (None, Some(last)) => Err(Fault::new(
            Code::NoMap,
            last.end(),
            format_args!("The file ends without a grid: add rows of 1 for walls and 0 for floor."),
        )),
        (None, None) => Err(Fault::new(Code::Empty, Spot::START, format_args!("The file is empty."))),
    }
}

fn is_row(line: Line) -> bool {
    let text = line.unindented();
    // `WE` alone spells two cells, but is far more likely to have lost its path.
    text.starts_with(['0', '1']) || (text != "WE" && text.bytes().all(plan::is_cell))
}

/// UTF-16, a picture or lines that end in a bare CR would otherwise get a baffling message.
fn check_is_text(line: Line) -> Result<(), Fault> {
    let Some((at, control)) =
        line.text.char_indices().find(|&(_, found)| found.is_control() && found != '\t')
    else {
        return Ok(());
    };
    Err(Fault::new(
        Code::UnknownLine,
        line.spot_of(&line.text[at..]),
        format_args!(
            "This is the control character U+{:04X}: save the map as UTF-8 text with LF or CRLF line endings.",
            u32::from(control)
        ),
    ))
}

fn gather_rows<'a>(first_line: usize, lines: impl Iterator<Item = Line<'a>>) -> Result<Rows<'a>, Fault> {
    let mut texts = Vec::new();
    for line in lines {
        let rows_above = line.number - first_line;
        let follows_a_gap = rows_above > texts.len();
        if !is_row(line) && (follows_a_gap || Entry::split(line).is_element()) {
            let message = format_args!(
                "The grid, which begins on line {first_line}, must come last: move this line above it, or remove it."
            );
            return Err(Fault::new(Code::MapNotLast, line.start(), message));
        }
        if rows_above >= MAX_CELLS_A_SIDE {
            let message = format_args!("The grid is taller than the limit of {MAX_CELLS_A_SIDE} cells.");
            return Err(Fault::new(Code::TooLarge, line.start(), message));
        }
        if line.text.chars().nth(MAX_CELLS_A_SIDE).is_some() {
            let message = format_args!("The grid is wider than the limit of {MAX_CELLS_A_SIDE} cells.");
            let spot = Spot { line: line.number, column: MAX_CELLS_A_SIDE + 1 };
            return Err(Fault::new(Code::TooLarge, spot, message));
        }
        // Blank lines in between are rows of void.
        texts.resize(rows_above, "");
        texts.push(line.text);
    }
    Ok(Rows { first_line, texts })
}
