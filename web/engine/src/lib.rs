//! Carries the page's requests from a Web Worker (`../worker.js`) to the library.

use std::time::Duration;

use queens::Cancel;
use queens::page::{self, Request};
use wasm_bindgen::prelude::wasm_bindgen;

/// Short, as the worker has one thread and the user's next request waits for it.
const TURN: Duration = Duration::from_millis(100);
/// A comparison takes three.
const KEPT_SEARCHES: usize = 8;

#[wasm_bindgen]
pub struct Engine(page::Engine);

#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    #[wasm_bindgen(readonly, js_name = mediaType)]
    pub media_type: String,
    #[wasm_bindgen(readonly)]
    pub body: Vec<u8>,
}

#[wasm_bindgen]
impl Engine {
    pub fn start() -> Self {
        Self(page::Engine::new(TURN, KEPT_SEARCHES))
    }

    pub fn answer(&self, route: &str, query: &str, body: &[u8]) -> Result<Answer, String> {
        let answer = self.0.answer(Request { route, query, body }, &Cancel::new());
        let answer = answer.map_err(|refusal| refusal.to_string())?;
        Ok(Answer { media_type: answer.media_type.to_owned(), body: answer.body })
    }
}

/// The engine holds the page's files for its exports, so it can write the whole page too.
#[wasm_bindgen]
pub fn standalone(worker: &str, engine: &str) -> String {
    page::standalone(worker, engine)
}
