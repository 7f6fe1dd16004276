//! Packs a folder of text files into one string, without what only people read.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, LitStr, Result};

pub fn pack(path: &LitStr) -> Result<TokenStream> {
    let folder = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(path.value());
    let unreadable = |error| Error::new_spanned(path, format!("{}: {error}", folder.display()));
    let files = text_files(&folder).map_err(unreadable)?;
    let mut packed = String::new();
    for file in &files {
        let name = file.strip_prefix(&folder).unwrap_or(file).with_extension("");
        packed += &name.to_string_lossy().replace('\\', "/");
        for line in fs::read_to_string(file).map_err(unreadable)?.trim_start_matches('\u{feff}').lines() {
            // A comment leaves an empty line, so that errors give the file's own line numbers.
            packed.extend(["\n", if line.trim_start().starts_with("//") { "" } else { line }]);
        }
        packed += "\0";
    }
    let files = files.iter().map(|file| file.to_string_lossy());
    Ok(quote!({
        // These tell Cargo when to build again.
        #(const _: &[u8] = include_bytes!(#files);)*
        #packed
    }))
}

fn text_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(text_files(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "txt") {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
