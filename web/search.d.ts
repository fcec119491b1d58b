// The part that we use of what wasm-bindgen writes for the worker crate.

export function initSync(options: { module: WebAssembly.Module }): unknown;
export function answer(request: string): void;
