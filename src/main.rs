//! What Trunk builds. The app itself is in the library, where its tests can reach it.

use std::process::ExitCode;

fn main() -> ExitCode {
    if cfg!(target_arch = "wasm32") {
        snake::mount();
        ExitCode::SUCCESS
    } else {
        eprintln!("Snake runs in a browser. Start it with `scripts/serve` or `trunk serve`.");
        ExitCode::FAILURE
    }
}
