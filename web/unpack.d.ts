// What wasm-bindgen makes of crates/unpack.

export default function start(): Promise<unknown>;
export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer>;
