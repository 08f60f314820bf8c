/** From the script that wasm-bindgen writes. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<WebAssembly.Exports & { __wbindgen_start(): void }>;
