//! What has been measured of this device, so that the next visit need not measure it again.

use serde::Serialize;
use serde_json::{Value, json};

use super::Storage;
use super::document::{Document, as_u32};

/// It speaks of this device alone, so an import leaves it as it is.
pub const DEVICE: Document = Document { name: "device", version: 1, merge: |_, _, _| {} };

/// The detail that `auto` settled on, and the frame rate that it held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SettledDetail {
    pub runs: u32,
    pub hertz: u32,
}

impl Storage {
    /// What cannot be read is measured again, so the player is not told of it.
    pub fn settled_detail(&self) -> Option<SettledDetail> {
        let values = DEVICE.parse(&self.store.get(DEVICE.name)?).ok()?;
        let [runs, hertz] = ["runs", "hertz"].map(|name| values.get(name).and_then(as_u32));
        Some(SettledDetail { runs: runs?, hertz: hertz.filter(|&hertz| hertz > 0)? })
    }

    /// If there is no room for it, it is only measured again.
    pub fn keep_settled_detail(&self, detail: SettledDetail) {
        if let Value::Object(values) = json!(detail) {
            self.store.set(DEVICE.name, DEVICE.text(&values).as_deref()).ok();
        }
    }
}
