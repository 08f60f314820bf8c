//! Makes the wasm smaller. Trunk could run `wasm-opt`, but would fail with an old one, or with none
//! and no network, for the sake of a few percent.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{Result, split};

pub const FEATURES: [&str; 2] = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];

/// Tuned for size in brotli. Low memory is the far end of Rust's stack.
const PASSES: &str = "--debuginfo -Oz --flatten --rereloop -Oz --gufa -Oz --converge \
    --skip-pass=merge-similar-functions --reorder-functions-by-name \
    --one-caller-inline-max-function-size=30 --low-memory-unused --zero-filled-memory";

/// Returns the name of the file's second part, if it now has one.
pub fn shrink(file: &Path) -> Result<Option<String>> {
    if let Err(why) = optimise(file) {
        eprintln!("warning: the wasm is a little larger without wasm-opt 117 or newer: {why}");
    }
    let rest = split::split(file).inspect_err(|why| {
        eprintln!("warning: a first visit waits for all the wasm without wasm-split 121: {why}");
    });
    fs::write(file, without_names(&fs::read(file)?).ok_or("the wasm is malformed")?)?;
    Ok(rest.ok())
}

fn optimise(file: &Path) -> Result<()> {
    let output = file.with_extension("optimised");
    let mut command = Command::new("wasm-opt");
    let run =
        output_of(command.arg(file).arg("-o").arg(&output).args(FEATURES).args(PASSES.split(' ')));
    let wasm = fs::read(&output).and_then(|wasm| fs::remove_file(&output).map(|()| wasm));
    run?;
    Ok(fs::write(file, wasm?)?)
}

pub fn output_of(command: &mut Command) -> Result<String> {
    let run = command.output()?;
    if !run.status.success() {
        return Err(String::from_utf8_lossy(&run.stderr).trim().into());
    }
    Ok(String::from_utf8(run.stdout)?)
}

/// Drops the functions' names, which are most of the file.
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
