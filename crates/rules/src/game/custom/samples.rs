//! The example dungeons and those in the docs, for tests.

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub fn read(path: &str) -> String {
    std::fs::read_to_string(format!("{ROOT}/{path}")).unwrap()
}

pub fn examples() -> Vec<String> {
    let files = std::fs::read_dir(format!("{ROOT}/assets/dungeons")).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

/// The language and the text of each fenced block.
pub fn blocks(page: &str) -> Vec<(String, String)> {
    let text = read(page);
    let blocks = text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    blocks.map(|(language, text)| (language.into(), text.into())).collect()
}

pub fn snippets() -> Vec<String> {
    let blocks = ["tutorial", "dungeon-format", "scripting"]
        .into_iter()
        .flat_map(|page| blocks(&format!("docs/authors/{page}.md")));
    let dungeon_in = |(language, text): (String, String)| match language.as_str() {
        "dungeon" => Some(text),
        "html" => {
            Some(text.split_once("text/voidwalker\">").unwrap().1.split_once("</script>").unwrap().0.into())
        }
        // A page test runs the tutorial's script.
        "room" | "sh" | "js" => None,
        other => panic!("no test loads a block of {other:?}:\n{text}"),
    };
    blocks.filter_map(dungeon_in).collect()
}
