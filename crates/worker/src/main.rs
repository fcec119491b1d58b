//! The Web Worker's module. `web/worker.js` calls it, and on a desktop it does nothing.

fn main() {}

#[cfg(target_family = "wasm")]
mod exports {
    use std::cell::RefCell;
    use std::collections::HashMap;

    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = postMessage)]
        fn post_message(report: &str);
    }

    #[wasm_bindgen(raw_module = "./book.js")]
    extern "C" {
        #[wasm_bindgen(js_name = fetchBook)]
        fn fetch_book(name: &str) -> Option<Vec<u8>>;
    }

    thread_local! {
        static BOOK: RefCell<HashMap<String, Option<&'static [u8]>>> = RefCell::default();
    }

    #[wasm_bindgen]
    pub fn answer(request: &str) -> Result<(), JsError> {
        fangyuan_ai::fetch_book_with(|name| {
            let fetch = || fetch_book(name).map(|bytes| &*bytes.leak());
            BOOK.with_borrow_mut(|book| *book.entry(name.into()).or_insert_with(fetch))
        });
        Ok(fangyuan_worker::answer(request, &|report| post_message(report))?)
    }
}
