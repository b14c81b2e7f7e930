//! The worker's JavaScript provides these. `page/worker/bindings.d.ts` has their TypeScript types.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The browser's date, random numbers, languages and address.
    pub type Machine;

    #[wasm_bindgen(method, js_name = dateMs)]
    pub(crate) fn date_ms(this: &Machine) -> f64;

    #[wasm_bindgen(method, js_name = utcOffsetSeconds)]
    pub(crate) fn utc_offset_seconds(this: &Machine, date_ms: f64) -> i32;

    #[wasm_bindgen(method)]
    pub(crate) fn seed(this: &Machine) -> u64;

    #[wasm_bindgen(method)]
    pub(crate) fn languages(this: &Machine) -> Vec<String>;

    #[wasm_bindgen(method)]
    pub(crate) fn address(this: &Machine) -> Option<String>;

    /// The copy of the player's files that outlasts the page.
    pub type Mirror;

    #[wasm_bindgen(method)]
    pub(crate) fn write(this: &Mirror, path: &str, start: usize, bytes: Vec<u8>, written: usize);

    #[wasm_bindgen(method)]
    pub(crate) fn remove(this: &Mirror, path: &str);

    /// The past games in the database, which it restores when it is asked to.
    pub type Archive;

    #[wasm_bindgen(method)]
    pub(crate) fn fetch(this: &Archive, ids: Vec<String>);

    #[wasm_bindgen(method, js_name = fetchAllBut)]
    pub(crate) fn fetch_all_but(this: &Archive, ids: Vec<String>);

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub(crate) fn print_error(text: &str);
}
