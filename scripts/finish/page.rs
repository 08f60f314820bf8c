//! What a release's page has that Trunk's lacks. Each edit suits a page that is minified or not.

use std::fs;
use std::path::Path;

use crate::{Result, hash};

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; \
    base-uri 'none'; form-action 'none'";

fn tags<'a>(page: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    page.match_indices(start).filter_map(|(at, _)| page[at..].split_inclusive('>').next())
}

/// A policy governs only what follows it, so it goes near the top.
pub fn with_policy(page: &str) -> Result<String> {
    let charset = tags(page, "<meta charset").next().ok_or("the page has no <meta charset>")?;
    let policy = format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}">"#);
    Ok(page.replacen(charset, &format!("{charset}{policy}"), 1))
}

/// One style sheet is one request before the first paint, and compresses better than several.
pub fn with_one_sheet(page: &str, site: &Path) -> Result<String> {
    let sheets: Vec<_> =
        tags(page, "<link").filter_map(|tag| Some((tag, sheet_of(tag)?))).collect();
    let mut styles = String::new();
    for (_, name) in &sheets {
        styles += &fs::read_to_string(site.join(name))?;
        fs::remove_file(site.join(name))?;
    }
    let ((first, first_name), others) = sheets.split_first().ok_or("the page has no styles")?;
    let name = format!("style-{}.css", hash(&styles));
    fs::write(site.join(&name), styles)?;
    let page = page.replace(first, &first.replace(first_name, &name));
    Ok(others.iter().fold(page, |page, (tag, _)| page.replace(tag, "")))
}

fn sheet_of(link: &str) -> Option<&str> {
    link.split(['/', '=', '"', ' ', '>']).find(|word| word.ends_with(".css"))
}

/// Tells `assets/boot.js` where the second part of the wasm is.
pub fn with_rest(page: &str, name: &str) -> String {
    let link = format!(r#"<link id="wasm-rest" rel="alternate" href="./{name}">"#);
    page.replacen("<title>", &format!("{link}<title>"), 1)
}

/// The id goes last, so that a half-uploaded page lacks it.
pub fn with_id(page: &str, id: &str) -> String {
    let (body, end) = page.split_at(page.rfind("</body>").unwrap_or(page.len()));
    format!(r#"{body}<template id="release">{id}</template>{end}"#)
}
