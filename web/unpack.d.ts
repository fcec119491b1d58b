// What wasm-bindgen makes of crates/unpack.

export default function start(): Promise<unknown>;
export function unpack(packed: Uint8Array, length: number): Uint8Array<ArrayBuffer>;
