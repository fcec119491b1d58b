//! LZMA packs the game a third smaller than gzip does, but a page cannot ask its browser to unpack
//! it. `web/modules.js` calls this instead. On a desktop it does nothing.

fn main() {}

#[cfg(target_family = "wasm")]
mod exports {
    use std::io::Read;

    use lzma_rust2::LzmaReader;
    use wasm_bindgen::prelude::*;

    /// The `length` is given, since a module never returns the memory that a growing buffer takes.
    #[wasm_bindgen]
    pub fn unpack(packed: &[u8], length: usize) -> Result<Vec<u8>, JsError> {
        let mut bytes = vec![0; length];
        LzmaReader::new_mem_limit(packed, u32::MAX, None)?.read_exact(&mut bytes)?;
        Ok(bytes)
    }
}
