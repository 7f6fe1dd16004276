//! Records cross to JavaScript as the plain values that JSON would make of them, and `tsify` writes their
//! types. This serialiser cannot fail and is not generic, which makes it 8 KB smaller than `serde-wasm-bindgen`.

mod serializer;

use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue};

pub fn to_js(record: &impl Serialize) -> JsValue {
    let mut builder = Builder::new();
    let Ok(()) = record.serialize(&mut builder);
    builder.finish()
}

struct Builder {
    /// The arrays and objects that are being filled, with the innermost last. A map's key waits above it.
    open: Vec<JsValue>,
    /// What was made last, while it waits to be put in its place.
    made: JsValue,
    /// Names recur, and each costs a decoding.
    names: Vec<(&'static str, JsValue)>,
}

#[derive(Debug)]
enum Never {}

type Done = Result<(), Never>;

impl Builder {
    fn new() -> Self {
        Self { open: Vec::new(), made: JsValue::NULL, names: Vec::new() }
    }

    fn finish(self) -> JsValue {
        self.made
    }

    #[inline(never)]
    #[expect(clippy::unnecessary_wraps, reason = "it ends serde's methods")]
    fn make(&mut self, value: JsValue) -> Done {
        self.made = value;
        Ok(())
    }

    fn name(&mut self, name: &'static str) -> JsValue {
        if let Some((_, known)) = self.names.iter().find(|known| std::ptr::eq(known.0, name)) {
            return known.clone();
        }
        self.names.push((name, name.into()));
        name.into()
    }

    #[inline(never)]
    fn open(&mut self, is_array: bool) -> &mut Self {
        self.open.push(if is_array { Array::new().into() } else { Object::new().into() });
        self
    }

    #[inline(never)]
    fn close(&mut self) -> Done {
        let whole = self.open.pop().unwrap_or_default();
        self.make(whole)
    }

    #[inline(never)]
    fn put_under(&mut self, name: &'static str) {
        let key = self.name(name);
        self.put_at(&key);
    }

    #[inline(never)]
    fn keep_as_key(&mut self) {
        self.open.push(std::mem::take(&mut self.made));
    }

    #[inline(never)]
    fn put_under_kept_key(&mut self) {
        let key = self.open.pop().unwrap_or_default();
        self.put_at(&key);
    }

    fn put_at(&self, key: &JsValue) {
        if let Some(object) = self.open.last() {
            // A plain object takes any key.
            _ = Reflect::set(object, key, &self.made);
        }
    }

    #[inline(never)]
    fn put_last(&self) {
        if let Some(array) = self.open.last() {
            array.unchecked_ref::<Array>().push(&self.made);
        }
    }
}
