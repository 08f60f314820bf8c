//! Trunk's last step, which turns what it staged into a release. It may use only `std`.

mod page;
mod wasm;

use std::collections::BTreeMap;
use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use page::PREVIEW;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PAGE: &str = "index.html";
const WORKER: &str = "sw.js";
/// What `assets/sw.js` goes by.
const LIST: &str = "release.json";
/// In the inline script that `trunk serve` adds to reload the page, which the policy would block.
const RELOADER: &str = "__TRUNK_ADDRESS__";

/// A browser, an installed game or a chat asks for these by name.
fn has_fixed_address(name: &str) -> bool {
    [PAGE, WORKER, PREVIEW, "manifest.webmanifest"].contains(&name) || name.starts_with("icon")
}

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

/// The other files name each other, so they move together, to a folder named by all their bytes.
fn move_to_own_folder(site: &Path, mut page: String) -> Result<String> {
    let mut files = files_in(site, "")?;
    files.retain(|name, _| !has_fixed_address(name));
    let folder = format!("snake-{}_files", hash(&files));
    let mut names: Vec<_> = files.keys().filter_map(|name| name.split('/').next()).collect();
    names.dedup();
    fs::create_dir(site.join(&folder))?;
    for name in names {
        fs::rename(site.join(name), site.join(&folder).join(name))?;
        page = page.replace(&format!("/{name}"), &format!("/{folder}/{name}"));
    }
    Ok(page)
}

/// Lists the files for offline play, and ties the page to that list by an id.
fn publish(site: &Path, page: &str) -> Result<()> {
    let mut files = files_in(site, "")?;
    files.retain(|name, _| ![PAGE, WORKER, PREVIEW].contains(&name.as_str()));
    let id = hash(&(page, &files));
    let sizes: BTreeMap<_, _> = files.iter().map(|(name, bytes)| (name, bytes.len())).collect();
    // A map of plain names to numbers prints as JSON.
    fs::write(site.join(LIST), format!(r#"{{"id": "{id}", "files": {sizes:?}}}"#))?;
    Ok(fs::write(site.join(PAGE), page::with_id(page, &id))?)
}

fn finish() -> Result<()> {
    let site = env::var_os("TRUNK_STAGING_DIR").ok_or("run this through `trunk build`")?;
    let site = Path::new(&site);
    let page = fs::read_to_string(site.join(PAGE))?;
    if env::var("TRUNK_PROFILE")? != "release" || page.contains(RELOADER) {
        return Ok(fs::write(site.join(LIST), r#"{"development": true}"#)?);
    }
    let page = wasm::finish(site, page)?;
    let page = page::with_joined_sheets(&page, site)?;
    let page = move_to_own_folder(site, page::with_policy(&page)?)?;
    let page = page::with_address(&page, &env::var("SITE_URL").unwrap_or_default())?;
    publish(site, &page)
}

fn main() -> ExitCode {
    if let Err(error) = finish() {
        eprintln!("error: cannot finish the site: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
