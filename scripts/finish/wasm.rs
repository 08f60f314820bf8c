//! Makes the wasm smaller. Trunk could run `wasm-opt`, but would fail with an old one, or with none
//! and no network, for the sake of a few percent.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::Result;

/// Tuned for size in brotli. Low memory is the far end of Rust's stack.
const PASSES: &str = "-Oz --enable-bulk-memory --enable-nontrapping-float-to-int --flatten \
    --rereloop -Oz --gufa -Oz --converge --skip-pass=merge-similar-functions \
    --reorder-functions-by-name --one-caller-inline-max-function-size=30 \
    --low-memory-unused --zero-filled-memory";

pub fn shrink(file: &Path) -> Result<()> {
    let wasm = optimised(file).or_else(|why| {
        eprintln!("warning: the wasm is a little larger without wasm-opt 117 or newer: {why}");
        fs::read(file)
    })?;
    Ok(fs::write(file, without_names(&wasm).ok_or("the wasm is malformed")?)?)
}

fn optimised(file: &Path) -> Result<Vec<u8>> {
    let output = file.with_extension("optimised");
    let mut command = Command::new("wasm-opt");
    let run = command.arg(file).arg("-o").arg(&output).args(PASSES.split(' ')).output()?;
    let wasm = fs::read(&output).and_then(|wasm| fs::remove_file(&output).map(|()| wasm));
    if !run.status.success() {
        return Err(String::from_utf8_lossy(&run.stderr).trim().into());
    }
    Ok(wasm?)
}

/// Drops the functions' names, which are half of the file until `wasm-opt` has run.
fn without_names(wasm: &[u8]) -> Option<Vec<u8>> {
    let (header, mut rest) = wasm.split_at_checked(8)?;
    let mut kept = header.to_vec();
    // A section is its kind in one byte, its length in LEB128, and its contents.
    while let [kind, tail @ ..] = rest {
        let digits = &tail[..=tail.iter().position(|&byte| byte < 0x80)?];
        let length = digits.iter().rev().fold(0, |sum, byte| sum << 7 | usize::from(byte & 0x7f));
        let (section, after) = rest.split_at_checked(1 + digits.len() + length)?;
        if *kind != 0 || !tail[digits.len()..].starts_with(b"\x04name") {
            kept.extend(section);
        }
        rest = after;
    }
    Some(kept)
}
