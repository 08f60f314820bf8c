//! Documents as the first release stored them.

use serde_json::{Value, json};

use super::world::{GAME, PROFILE, REPLAYS, World};
use crate::replay::Recording;

fn write(world: &World, key: &str, data: &Value) {
    world.store(key, &json!({ "format": key, "version": 1, "data": data }).to_string());
}

pub fn write_game(world: &World, id: u64, plan: &str, recording: &Recording) {
    let game = json!({ "id": id, "plan": plan, "code": recording.to_string(), "ghost": null });
    write(world, GAME, &game);
}

pub fn record(setup: &str, best: u32, best_game: Option<u64>) -> Value {
    json!({
        "setup": setup, "games": 1, "best": best, "best_game": best_game, "splits": [],
        "on_the_day": setup.starts_with("daily"),
    })
}

pub fn write_profile(world: &World, records: &[Value]) {
    let preferences = json!({
        "theme": "system", "language": null, "pad": "centre", "sound": true, "vibration": true,
        "timer": false, "setup": "size=20x20",
    });
    write(world, PROFILE, &json!({ "preferences": preferences, "records": records }));
}

pub fn write_replay(world: &World, id: u64, setup: &str, recording: &Recording) {
    let (score, steps) = (recording.play().unwrap().score(), recording.steps());
    let code = recording.to_string();
    let replay = json!({ "id": id, "setup": setup, "score": score, "steps": steps, "code": code });
    write(world, REPLAYS, &json!({ "replays": [replay] }));
}
