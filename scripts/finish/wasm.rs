//! The steps on the wasm that Trunk has no stage for. Each is a call to a tool.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::{Result, files_in, page};

const GLUE: &str = "snake.js";
const WASM: &str = "snake_bg.wasm";
/// What the splitter writes for the glue to import.
const LOADER: &str = "__wasm_split.js";
/// Tuned for size in brotli. Low memory is the far end of Rust's stack.
const PASSES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-reference-types --enable-multivalue -Oz --flatten --rereloop -Oz \
    --skip-pass=merge-similar-functions --reorder-functions-by-name \
    --one-caller-inline-max-function-size=30 --low-memory-unused --strip-producers";

/// Returns the page, which names the files as they now are.
pub fn finish(site: &Path, mut page: String) -> Result<String> {
    for (ending, name) in [("_bg.wasm", WASM), (".js", GLUE)] {
        let is_it = |it: &String| it.starts_with("snake-") && it.ends_with(ending);
        let staged = files_in(site, "")?.into_keys().find(is_it).ok_or("Trunk staged no wasm")?;
        fs::rename(site.join(&staged), site.join(name))?;
        page = page.replace(&staged, name);
    }
    match env::var_os("WASM_TO_SPLIT") {
        Some(compiled) => {
            split(Path::new(&compiled), site)?;
            page = page::with_module(&page, GLUE, LOADER)?;
            let loader = fs::read_to_string(site.join(LOADER))?;
            let files = replay_files(&loader).ok_or("the loader has no part for replays")?;
            page = page::with_meta(&page, "replay-files", &files);
        }
        None => keep_home_folder_out(site)?,
    }
    for name in files_in(site, "")?.keys().filter(|name| name.ends_with(".wasm")) {
        // Trunk could run it, but would fail with none and no network.
        if let Err(why) = optimise(&site.join(name)) {
            eprintln!("warning: {name} is larger without wasm-opt 117 or newer: {why}");
        }
    }
    Ok(page)
}

/// The splitter goes between cargo and wasm-bindgen, so the latter is run again.
fn split(compiled: &Path, site: &Path) -> Result<()> {
    run(Command::new("wasm-split-cli").arg(compiled).arg(site).args(["--out-name", "snake"]))?;
    let first_part = site.join("snake.wasm");
    let options = "--target web --keep-lld-exports --no-demangle --no-typescript --out-dir";
    run(Command::new("wasm-bindgen").arg(&first_part).args(options.split(' ')).arg(site))?;
    Ok(fs::remove_file(first_part)?)
}

/// For `assets/boot.js` to send for early, since a shared link waits for them. The splitter lists
/// the chunks of a part only in its loader, as `load_replay = …, [__chunk_1, __chunk_2]))`.
fn replay_files(loader: &str) -> Option<String> {
    let (call, _) = loader.split_once("load_replay ")?.1.split_once("]))")?;
    let chunks = call.rsplit_once('[')?.1.replace("__", "").replace(',', "");
    Some(format!("split_replay {chunks}").trim().into())
}

/// Panic messages hold the paths of dependencies. Trunk cannot pass rustc the flag that shortens
/// them, so unless `scripts/build` has, a second Trunk compiles with it. That one runs no hooks.
fn keep_home_folder_out(site: &Path) -> Result<()> {
    let home = env::home_dir().ok_or("there is no home folder")?;
    let cargo = env::var_os("CARGO_HOME").map_or(home.join(".cargo"), PathBuf::from);
    let [home, cargo] = [home, cargo.join("registry")].map(|path| path.display().to_string());
    if !String::from_utf8_lossy(&fs::read(site.join(WASM))?).contains(&cargo) {
        return Ok(());
    }
    let given = env::var("RUSTFLAGS").unwrap_or_default();
    let mut flags: Vec<_> = given.split_whitespace().map(String::from).collect();
    flags.push("--cfg=erase_components".into());
    flags.extend([home, cargo].map(|path| format!("--remap-path-prefix={path}=")));
    let again = Path::new("target/again/dist");
    fs::create_dir_all(again)?;
    run(Command::new("trunk")
        .args("build --release --config=Cargo.toml --filehash=false --dist".split(' '))
        .arg(again)
        .env("CARGO_TARGET_DIR", "target/again")
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")))?;
    [GLUE, WASM]
        .iter()
        .try_for_each(|name| Ok(fs::copy(again.join(name), site.join(name)).map(drop)?))
}

fn optimise(file: &Path) -> Result<()> {
    let program = env::var_os("WASM_OPT").unwrap_or("wasm-opt".into());
    let output = file.with_extension("optimised");
    let outcome =
        run(Command::new(program).arg(file).arg("-o").arg(&output).args(PASSES.split(' ')));
    if outcome.is_err() {
        let _ = fs::remove_file(&output);
    }
    outcome.and_then(|()| Ok(fs::rename(output, file)?))
}

fn run(command: &mut Command) -> Result<()> {
    let is_done = command.status().is_ok_and(|status| status.success());
    is_done
        .then_some(())
        .ok_or_else(|| format!("{} failed", command.get_program().display()).into())
}
