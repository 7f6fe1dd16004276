//! Text files that are compiled in, as `Folder(packed!("../../assets/rooms"))`.

pub use voidwalker_macros::packed;

/// Each file is its name, a new line, its text and a NUL.
#[derive(Clone)]
pub struct Folder(pub &'static str);

impl Iterator for Folder {
    /// A file's path in the folder, without `.txt`, and its text. They come in the order of their paths.
    type Item = (&'static str, &'static str);

    fn next(&mut self) -> Option<Self::Item> {
        let file;
        (file, self.0) = self.0.split_once('\0')?;
        Some(file.split_once('\n').unwrap_or((file, "")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_packed_file_keeps_every_line_but_for_its_comments() {
        let source = include_str!("../../../assets/figures/rat.txt");
        let (_, packed) = Folder(packed!("../../assets/figures")).find(|file| file.0 == "rat").unwrap();
        assert!(source.contains("//"));
        let lines = source.lines().map(|line| if line.trim().starts_with("//") { "" } else { line });
        assert!(packed.split('\n').eq(lines));
    }
}
