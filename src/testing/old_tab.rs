//! A tab of release 1, as `docs/formats.md` describes it: three keys, each written whole unless
//! it holds a later version.

use serde_json::{Value, json};

use super::world::{GAME, PROFILE, REPLAYS, World};
use crate::profile::Storage;
use crate::replay::Recording;

fn write(world: &World, key: &str, data: &Value) -> bool {
    let stored = world.stored().get(key).map(|text| serde_json::from_str::<Value>(text).unwrap());
    let text = json!({ "format": key, "version": 1, "data": data }).to_string();
    stored.is_none_or(|stored| stored["version"] == 1) && world.set(key, &text).is_ok()
}

pub fn write_game(world: &World, id: u64, plan: &str, recording: &Recording) -> bool {
    let game = json!({ "id": id, "plan": plan, "code": recording.to_string(), "ghost": null });
    write(world, GAME, &game)
}

pub fn forget_game(world: &World) {
    write(world, GAME, &Value::Null);
}

pub fn record(setup: &str, best: u32, best_game: Option<u64>) -> Value {
    json!({
        "setup": setup, "games": 1, "best": best, "best_game": best_game, "splits": [],
        "on_the_day": setup.starts_with("daily"),
    })
}

pub fn write_profile(world: &World, records: &[Value]) -> bool {
    let preferences = json!({
        "theme": "system", "language": null, "pad": "centre", "sound": true, "vibration": true,
        "timer": false, "setup": "size=20x20",
    });
    write(world, PROFILE, &json!({ "preferences": preferences, "records": records }))
}

pub fn write_replay(world: &World, id: u64, setup: &str, recording: &Recording) -> bool {
    let (score, steps) = (recording.play().unwrap().score(), recording.steps());
    let code = recording.to_string();
    let replay = json!({ "id": id, "setup": setup, "score": score, "steps": steps, "code": code });
    write(world, REPLAYS, &json!({ "replays": [replay] }))
}
