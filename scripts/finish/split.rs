//! Moves the code that a first game never runs to a second wasm file, which `assets/boot.js` loads
//! once that game can begin. Leptos's own `#[lazy]` needs cargo-leptos, and Trunk has nothing like it.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::wasm::{FEATURES, output_of};
use crate::{Result, hash, later};

/// Others lay out the two parts in other ways.
const VERSION: &str = "version 121";

/// Edits to wasm-bindgen's script, so that `assets/boot.js` can stand in for what is yet to come,
/// and starts the app itself.
const GLUE_EDITS: [(&str, &str); 2] = [
    (r#""./snake_bg.js":"#, r#"placeholder:wasmPlaceholders,"./snake_bg.js":"#),
    (".__wbindgen_start()", ".__wbindgen_start"),
];

/// Takes a wasm file that still has its names. Returns the name of its second part.
pub fn split(wasm: &Path) -> Result<String> {
    if !output_of(Command::new("wasm-split").arg("--version"))?.contains(VERSION) {
        return Err("another version is installed".into());
    }
    let glue_file = wasm.to_string_lossy().replace("_bg.wasm", ".js");
    let glue = edited(fs::read_to_string(&glue_file)?)?;
    let [list, first, second] = ["list", "first", "second"].map(|end| wasm.with_extension(end));
    let text = output_of(Command::new("wasm-dis").arg(wasm))?;
    fs::write(&list, later::functions(&text).join("\n"))?;
    let mut command = Command::new("wasm-split");
    command.arg(wasm).args(FEATURES).arg(format!("--split-funcs=@{}", list.display()));
    let outcome = output_of(command.arg("-o1").arg(&first).arg("-o2").arg(&second));
    fs::remove_file(list)?;
    outcome?;
    let name = format!("rest-{}.wasm", hash(&fs::read(&second)?));
    fs::rename(second, wasm.with_file_name(&name))?;
    fs::rename(first, wasm)?;
    fs::write(glue_file, glue)?;
    Ok(name)
}

fn edited(glue: String) -> Result<String> {
    GLUE_EDITS.into_iter().try_fold(glue, |glue, (old, new)| match glue.matches(old).count() {
        1 => Ok(glue.replace(old, new)),
        count => Err(format!("wasm-bindgen's script has `{old}` {count} times").into()),
    })
}
