//! Values on their way from JavaScript and back.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use unscripted_mind::inner::read_data;
use unscripted_mind::{Event, Intent, Line, Step, Trouble};
use wasm_bindgen::{JsError, JsValue};

/// `field` is the argument's name, or empty if its own fields say enough.
pub fn read<T: DeserializeOwned>(field: &str, value: JsValue) -> Result<T, JsError> {
    // Read straight into a struct, a misspelt field would pass unseen.
    Ok(read_data(field, &serde_wasm_bindgen::from_value(value)?)?)
}

pub fn write(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&Serializer::new().serialize_maps_as_objects(true))?)
}

/// An [`Event`], as `lib/module.d.ts` describes it.
#[derive(Serialize)]
#[serde(tag = "type", content = "value", rename_all = "lowercase")]
pub enum Told {
    Due(String),
    Speaking(Line),
    Said(Line),
    Intent(Intent),
    Step(Step),
    Trouble(Trouble),
    Spending(String),
    Send { call: u64, url: String, headers: Vec<(&'static str, String)>, body: String },
    Abort(u64),
}

impl Told {
    pub fn of(event: Event) -> Self {
        match event {
            Event::Due(who) => Self::Due(who),
            Event::Speaking(line) => Self::Speaking(line),
            Event::Said(line) => Self::Said(line),
            Event::Intent(intent) => Self::Intent(intent),
            Event::Step(step) => Self::Step(step),
            Event::Trouble(trouble) => Self::Trouble(trouble),
            Event::Spending(spending) => Self::Spending(spending),
            Event::Send(call, it) => {
                Self::Send { call: call.0, url: it.url, headers: it.headers, body: it.body }
            }
            Event::Abort(call) => Self::Abort(call.0),
            _ => unreachable!("this module is built with the crate, and names every event"),
        }
    }
}
