//! Trunk's last step, which turns what it staged into a release. It may use only `std`.

mod data;
mod later;
mod listing;
mod page;
mod split;
mod wasm;

use std::collections::BTreeMap;
use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PAGE: &str = "index.html";
/// What `assets/sw.js` goes by.
const LIST: &str = "release.json";
/// In the inline script that `trunk serve` adds to reload the page, which the policy would block.
const RELOADER: &str = "__TRUNK_ADDRESS__";

fn hash(value: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The contents of each file in a folder of the site and below it, by its address in the site.
fn files_in(site: &Path, folder: &str) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(site.join(folder))? {
        let entry = entry?;
        let name = format!("{folder}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            files.extend(files_in(site, &format!("{name}/"))?);
        } else {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

/// Lists the files for offline play, and ties the page to that list by an id.
fn publish(site: &Path, page: &str) -> Result<()> {
    let mut files = files_in(site, "")?;
    files.retain(|name, _| name != PAGE && name != "sw.js");
    let id = hash(&(page, &files));
    let sizes: BTreeMap<_, _> = files.iter().map(|(name, bytes)| (name, bytes.len())).collect();
    // A map of plain names to numbers prints as JSON.
    fs::write(site.join(LIST), format!(r#"{{"id": "{id}", "files": {sizes:?}}}"#))?;
    Ok(fs::write(site.join(PAGE), page::with_id(page, &id))?)
}

fn finish() -> Result<()> {
    let site = env::var_os("TRUNK_STAGING_DIR").ok_or("run this through `trunk build`")?;
    let site = Path::new(&site);
    let mut page = fs::read_to_string(site.join(PAGE))?;
    let is_optimised = env::var("TRUNK_PROFILE")? == "release";
    if is_optimised {
        for name in files_in(site, "")?.keys().filter(|name| name.ends_with(".wasm")) {
            if let Some(rest) = wasm::shrink(&site.join(name))? {
                page = page::with_rest(&page, &rest);
            }
        }
    }
    if !is_optimised || page.contains(RELOADER) {
        return Ok(fs::write(site.join(LIST), r#"{"development": true}"#)?);
    }
    publish(site, &page::with_policy(&page::with_one_sheet(&page, site)?)?)
}

fn main() -> ExitCode {
    if let Err(error) = finish() {
        eprintln!("error: cannot finish the site: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
