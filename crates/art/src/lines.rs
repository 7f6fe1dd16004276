//! What both kinds of art file share: numbered lines, and whole numbers.

/// Calls `read` with each line that is neither blank nor a comment. An error is given its line.
pub fn for_each_line<'a>(
    text: &'a str,
    mut read: impl FnMut(&'a str) -> Result<(), String>,
) -> Result<(), String> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
    lines
        .filter(|(line, _)| !line.is_empty() && !line.starts_with("//"))
        .try_for_each(|(line, number)| read(line).map_err(|problem| format!("line {number}: {problem}")))
}

pub fn number(word: &str) -> Result<i32, String> {
    word.parse::<i16>().map(i32::from).map_err(|_| format!("{word} is not a whole number"))
}

pub fn point(word: &str) -> Result<[i32; 2], String> {
    let (x, y) = word.split_once(',').ok_or_else(|| format!("{word} is not x,y"))?;
    Ok([number(x)?, number(y)?])
}
