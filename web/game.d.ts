// The part that we use of what wasm-bindgen writes for the client.

export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
