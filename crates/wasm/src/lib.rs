//! The engine for JavaScript. Cargo features choose the games that a build carries.

use wasm_bindgen::prelude::wasm_bindgen;

/// Answers one JSON request with one JSON reply.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    oddsmith::internal::answer(request)
}
