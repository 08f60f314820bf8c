//! The app: `ui` draws a `snake::play::Session`, and `browser` connects it to the world.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
fn main() {
    leptos::mount::mount_to_body(ui::App);
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("Snake runs in a browser. Start it with `scripts/serve` or `trunk serve`.");
    std::process::ExitCode::FAILURE
}
