//! What each mode's medals take. `scripts/bench medals` shows how often the simulated person gets
//! them. To raise one would take medals away from players.

use super::Standard::{self, Rival, Score, Time};
use crate::engine::twists::Mode;
use crate::engine::versus::Skill;

/// Bronze, silver and gold. A match between two people has none, since either may be the player.
pub fn standards_of(mode: &Mode) -> Option<[Standard; 3]> {
    let scores = |bronze, silver, gold| [bronze, silver, gold].map(Score);
    Some(match mode.id {
        "classic" => scores(10, 30, 55),
        "arcade" => scores(10, 30, 55),
        "pillars" => scores(10, 35, 57),
        "corners" => scores(10, 30, 50),
        "windmill" => scores(10, 25, 40),
        "lanes" => scores(10, 30, 55),
        "rooms" => scores(8, 20, 37),
        "combs" => scores(8, 20, 35),
        "rings" => scores(8, 25, 44),
        "portals" => scores(15, 40, 75),
        "mirror" => scores(15, 40, 63),
        "gaps" => scores(15, 35, 52),
        "feast" => scores(25, 70, 125),
        "rocks" => scores(10, 35, 47),
        "peaceful" => scores(20, 50, 73),
        "shields" => scores(10, 35, 57),
        "keys" => scores(10, 35, 55),
        "crates" => scores(8, 30, 50),
        "wires" => scores(8, 25, 41),
        "poison" => scores(15, 40, 60),
        "nests" => scores(15, 50, 85),
        "drift" => scores(15, 40, 70),
        "flip" => scores(15, 50, 83),
        "statues" => scores(10, 30, 46),
        "dark" => scores(10, 25, 49),
        "pairs" => scores(24, 60, 92),
        "magnet" => scores(20, 45, 76),
        "mines" => scores(15, 35, 60),
        "sleeve" => scores(12, 35, 50),
        "realms" => scores(15, 40, 74),
        "gates" => scores(15, 40, 69),
        "arrows" => scores(15, 40, 68),
        "bridges" => scores(15, 40, 57),
        "arena" => scores(15, 60, 140),
        "little-ones" => [Score(5), Score(25), Time(148_000)],
        "sprint-25" => [Score(10), Time(90_000), Time(66_000)],
        "sprint-50" => [Score(15), Score(35), Time(210_000)],
        "sprint-100" => scores(15, 35, 55),
        "against-computer" | "free-for-all" => [Skill::Easy, Skill::Normal, Skill::Hard].map(Rival),
        _ => return None,
    })
}
