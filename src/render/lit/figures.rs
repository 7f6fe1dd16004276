use super::picture::Strip;
use super::view::View;
use crate::render::Frame;
use crate::render::billboard::Billboard;
pub fn draw(_: &mut Frame, _: &View, _: &mut Strip, _: &Billboard, _: &[f32]) {}
