//! A model inside the tab, which `tab-model.js` downloads and runs.

use gloo_net::http::Response;
use wasm_bindgen::prelude::*;
use web_sys::AbortSignal;

#[wasm_bindgen(raw_module = "../tab-model.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasGpu)]
    pub async fn has_gpu() -> JsValue;
    #[wasm_bindgen(catch, js_name = isKept)]
    pub async fn is_kept(url: String) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    pub async fn remove(url: String) -> Result<(), JsValue>;
    /// `source` is an address or a `File`. `report` is given each step's name and its percentage.
    #[wasm_bindgen(catch)]
    pub async fn load(source: JsValue, rules: String, report: JsValue) -> Result<(), JsValue>;
    async fn ask(body: &str, abort: &AbortSignal) -> JsValue;
}

pub async fn answer(body: &str, abort: &AbortSignal) -> Response {
    ask(body, abort).await.unchecked_into::<web_sys::Response>().into()
}
