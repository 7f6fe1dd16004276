//! How the run is drawn, and what was drawn last.

use js_sys::JsString;
use voidwalker_picture::html::HtmlEncoder;
use voidwalker_picture::render::{GhostPose, Layer, RUNS};
use wasm_bindgen::prelude::*;

use super::{Engine, named};
use crate::painter::Painter;
use crate::record::to_js;

/// The CSS that colours frames.
#[wasm_bindgen]
pub fn palette() -> String {
    HtmlEncoder::layer_stylesheet()
}

/// The runs of the lowest detail, and of the highest.
#[wasm_bindgen(js_name = runLimits, unchecked_return_type = "[number, number]")]
pub fn run_limits() -> JsValue {
    to_js(&[*RUNS.start() as u32, *RUNS.end() as u32].as_slice())
}

#[wasm_bindgen]
impl Engine {
    /// A character cell's height divided by its width.
    #[wasm_bindgen(js_name = setCellAspect)]
    pub fn set_cell_aspect(&mut self, aspect: f32) {
        self.params.cell_aspect = Some(aspect);
    }

    /// Looks round the scene for the title screen, `seconds` into the tour, or stops doing so.
    pub fn tour(&mut self, seconds: Option<f32>) {
        self.params.tour = seconds;
    }

    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(&mut self, look: &str) -> Result<(), JsError> {
        (self.look, self.painter) = (named(look)?, None);
        Ok(())
    }

    /// About how many runs of colour a frame may spend.
    #[wasm_bindgen(js_name = setRuns)]
    pub fn set_runs(&mut self, runs: usize) {
        self.params.runs = runs.clamp(*RUNS.start(), *RUNS.end());
    }

    /// With no `minimap`, the rules say whether the map is showing.
    #[wasm_bindgen(js_name = setOverlays)]
    pub fn set_overlays(&mut self, waypoint: bool, minimap: Option<bool>) {
        (self.params.shows_waypoint, self.params.shows_minimap) = (waypoint, minimap);
    }

    /// Turns bob, shake and flashes off, or on again.
    #[wasm_bindgen(js_name = setCalm)]
    pub fn set_calm(&mut self, reduced_motion: bool) {
        self.params.reduced_motion = reduced_motion;
    }

    /// The field of view is in degrees. A brightness of 1 is the default.
    #[wasm_bindgen(js_name = setLens)]
    pub fn set_lens(&mut self, field_of_view: f32, brightness: f32) {
        self.params.field_of_view = Some(field_of_view.to_radians());
        self.params.extra_light = brightness - 1.0;
    }

    pub fn draw(&mut self) {
        let ghost = self.ghost.as_ref().and_then(|ghost| ghost.scene_beside(&self.game));
        self.params.ghost = ghost.map(|scene| GhostPose::of(scene, self.game.scene().tick));
        self.painter.get_or_insert_with(|| Painter::new(self.look)).draw(&self.game, self.params);
    }

    /// The colour behind what was drawn last, as `0xRRGGBB`.
    pub fn backdrop(&self) -> u32 {
        self.painter.as_ref().map_or(0, Painter::backdrop)
    }

    /// Whether only scenery moved in what was drawn last.
    #[wasm_bindgen(js_name = isAtRest)]
    pub fn is_at_rest(&self) -> bool {
        self.painter.as_ref().is_some_and(Painter::is_at_rest)
    }

    /// One layer of what was drawn last, as HTML.
    pub fn html(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Layer")] layer: &str,
    ) -> Result<JsString, JsError> {
        let layer: Layer = named(layer)?;
        Ok(self.painter.as_ref().map_or_else(|| "".into(), |painter| painter.html[layer].clone()))
    }
}
