//! What a release's page has that Trunk's lacks. Each edit suits a page that is minified or not.

use std::fs;
use std::path::Path;

use crate::Result;

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; \
    base-uri 'none'; form-action 'none'";

/// The picture for link previews, which no player needs offline.
pub const PREVIEW: &str = "preview.png";

fn tags<'a>(page: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    page.match_indices(start).filter_map(|(at, _)| page[at..].split_inclusive('>').next())
}

/// A policy governs only what follows it, so it goes right after the page's one inline script.
pub fn with_policy(page: &str) -> Result<String> {
    let (top, rest) = page.split_once("</script>").ok_or("the page has no script")?;
    let policy = format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}">"#);
    Ok(format!("{top}</script>{policy}{rest}"))
}

/// One style sheet is one request before the first paint, and compresses better than several. Those
/// marked `data-later` make a second, which the page only names, for `src/browser/styles.rs`.
pub fn with_joined_sheets(page: &str, site: &Path) -> Result<String> {
    let sheets = tags(page, "<link").filter_map(|tag| Some((tag, sheet_of(tag)?)));
    let (later, first): (Vec<_>, Vec<_>) = sheets.partition(|(tag, _)| tag.contains("data-later"));
    let mut page = page.to_owned();
    for (sheets, joined, start) in [
        (first, "style.css", r#"<link rel="stylesheet" href"#),
        (later, "later.css", r#"<meta name="later-styles" content"#),
    ] {
        let (last, last_name) =
            sheets.last().ok_or(format!("the page has no styles for {joined}"))?;
        let href = last.split(['=', '"', ' ', '>']).find_map(|word| word.strip_suffix(last_name));
        page = page.replace(last, &format!(r#"{start}="{}{joined}">"#, href.unwrap_or("")));
        let mut styles = String::new();
        for (tag, name) in sheets {
            styles += &fs::read_to_string(site.join(name))?;
            fs::remove_file(site.join(name))?;
            page = page.replace(tag, "");
        }
        fs::write(site.join(joined), styles)?;
    }
    Ok(page)
}

fn sheet_of(link: &str) -> Option<&str> {
    link.split(['/', '=', '"', ' ', '>']).find(|word| word.ends_with(".css"))
}

/// A module that the glue imports is fetched along with it, and not after it.
pub fn with_module(page: &str, glue: &str, module: &str) -> Result<String> {
    let link = tags(page, "<link").find(|tag| tag.contains(glue)).ok_or("the page has no glue")?;
    Ok(page.replacen(link, &format!("{link}{}", link.replace(glue, module)), 1))
}

pub fn with_meta(page: &str, name: &str, content: &str) -> String {
    page.replacen("<title>", &format!(r#"<meta name="{name}" content="{content}"><title>"#), 1)
}

/// Most chats fetch the picture only from a whole address. `site` is the page's, or empty.
pub fn with_address(page: &str, site: &str) -> Result<String> {
    let site = site.trim();
    let tag = tags(page, "<meta").find(|tag| tag.contains(PREVIEW));
    let Some(tag) = tag.filter(|_| !site.is_empty()) else { return Ok(page.into()) };
    let has_scheme = site.starts_with("https://") || site.starts_with("http://");
    if !has_scheme || site.contains(['"', '<', '>', '?', '#', ' ']) {
        return Err(
            format!("SITE_URL must be like https://example.com/snake/, not `{site}`").into()
        );
    }
    let folder = site.trim_end_matches("index.html").trim_end_matches('/');
    let whole = format!(r#"<meta property="og:image" content="{folder}/{PREVIEW}">"#);
    Ok(page.replacen(tag, &whole, 1))
}

/// The id goes last, so that a half-uploaded page lacks it.
pub fn with_id(page: &str, id: &str) -> String {
    let (body, end) = page.split_at(page.rfind("</body>").unwrap_or(page.len()));
    format!(r#"{body}<template id="release">{id}</template>{end}"#)
}
