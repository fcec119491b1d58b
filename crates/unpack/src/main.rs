//! Brotli packs the game a quarter smaller than gzip, but a plain host does not send it as such and
//! a page cannot ask its browser to unpack it. `web/modules.js` calls this instead. On a desktop it
//! does nothing.

fn main() {}

#[cfg(target_family = "wasm")]
mod exports {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    pub fn unpack(mut packed: &[u8]) -> Result<Vec<u8>, JsError> {
        let mut bytes = Vec::new();
        brotli_decompressor::BrotliDecompress(&mut packed, &mut bytes)?;
        Ok(bytes)
    }
}
