//! Compiles the files in assets/, whose formats docs/art.md gives, as the picture is built. So a mistake in one
//! fails the build, and the download holds neither their text nor a parser.

#![allow(missing_docs, clippy::missing_errors_doc, reason = "it is for the picture's crate alone")]

pub mod figure;
pub mod font;
mod lines;
pub mod material;
pub mod paint;
pub mod tape;

#[cfg(test)]
mod tests;
