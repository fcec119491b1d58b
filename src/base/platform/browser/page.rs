//! What the page does for the game. `web/host.js` has these functions, and says what each does.

use std::io;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(catch, js_name = writeFile)]
    pub fn write_file(path: &str, contents: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = renameFile)]
    pub fn rename_file(from: &str, to: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = removeFile)]
    pub fn remove_file(path: &str);
    #[wasm_bindgen(js_name = listFiles)]
    pub fn list_files(folder: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = modifiedAt)]
    pub fn modified_at(path: &str) -> Option<f64>;
    pub fn lock(path: &str) -> bool;
    #[wasm_bindgen(js_name = holdsLock)]
    pub fn holds_lock(path: &str) -> bool;
    pub fn unlock(path: &str);
    #[wasm_bindgen(js_name = isStorageFailing)]
    pub fn is_storage_failing() -> bool;
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file(done: JsValue);
    #[wasm_bindgen(js_name = takeDroppedFiles)]
    pub fn take_dropped_files() -> Vec<String>;

    #[wasm_bindgen(js_name = startSearch)]
    pub fn start_search(request: &str, listener: JsValue) -> u32;
    #[wasm_bindgen(js_name = stopSearch)]
    pub fn stop_search(id: u32);

    #[wasm_bindgen(js_name = takeFlag)]
    pub fn take_flag(name: &str) -> bool;
    #[wasm_bindgen(js_name = takePlace)]
    pub fn take_place() -> Option<String>;
    #[wasm_bindgen(js_name = keepPlace)]
    pub fn keep_place(place: &str, can_go_back: bool);
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str);
    #[wasm_bindgen(js_name = hasReader)]
    pub fn has_reader() -> bool;
    #[wasm_bindgen(js_name = showTree)]
    pub fn show_tree(tree: &str);
    #[wasm_bindgen(js_name = takePresses)]
    pub fn take_presses() -> Vec<String>;
    #[wasm_bindgen(js_name = startTyping)]
    pub fn start_typing(left: f32, top: f32);
    #[wasm_bindgen(js_name = stopTyping)]
    pub fn stop_typing();
    #[wasm_bindgen(js_name = takeTyped)]
    pub fn take_typed() -> String;

    pub fn repeat(step: JsValue);
    #[wasm_bindgen(js_name = onWake)]
    pub fn on_wake(wake: JsValue);
    #[wasm_bindgen(js_name = wakeIn)]
    pub fn wake_in(milliseconds: f64);
    #[wasm_bindgen(js_name = frameDrawn)]
    pub fn frame_drawn(is_at_rest: bool);
    #[wasm_bindgen(js_name = setUnsaved)]
    pub fn set_unsaved(is_unsaved: bool);
    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> Option<String>;
    #[wasm_bindgen(js_name = siteAddress)]
    pub fn site_address() -> String;
    #[wasm_bindgen(js_name = fetchFont)]
    pub fn fetch_font(name: &str, done: JsValue);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = loopMusic)]
    pub fn loop_music(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = setMusicGain)]
    pub fn set_music_gain(gain: f32);
    #[wasm_bindgen(js_name = showFailure)]
    pub fn show_failure(sentence: &str);
}

/// A browser throws when its storage is full, and when it is switched off.
pub fn storage_error(_: JsValue) -> io::Error {
    io::ErrorKind::StorageFull.into()
}
