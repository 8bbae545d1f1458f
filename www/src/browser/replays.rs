//! Packing a replay and handing it on, which `replays.js` does.

use js_sys::Promise;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "../replays.js")]
extern "C" {
    #[wasm_bindgen(js_name = save)]
    fn start_saving(name: &str, text: &str) -> Promise;
    #[wasm_bindgen(js_name = watch)]
    fn start_watching(text: &str) -> Promise;
}

/// Gives whether the browser began the download.
pub async fn save(name: String, text: String) -> bool {
    JsFuture::from(start_saving(&name, &text)).await.is_ok()
}

/// Gives whether the browser opened it, in a new tab.
pub async fn watch(text: String) -> bool {
    JsFuture::from(start_watching(&text)).await.is_ok()
}
