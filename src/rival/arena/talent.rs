//! What a skill means in the arena. Chances are in percent.

use crate::engine::versus::Skill;

#[derive(Clone, Copy)]
pub struct Talent {
    /// How many moves ahead it looks for a way, and for dead ends.
    pub foresight: u8,
    /// That it runs on into a snake that has only just cut in.
    pub slowness: u16,
    /// That it forgets another head could come to the same cell.
    pub rashness: u16,
    /// That it spends a while wandering, with no mind for food.
    pub idleness: u16,
}

impl Talent {
    pub const fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self { foresight: 5, slowness: 50, rashness: 35, idleness: 60 },
            Skill::Normal => Self { foresight: 8, slowness: 35, rashness: 20, idleness: 35 },
            Skill::Hard => Self { foresight: 14, slowness: 25, rashness: 10, idleness: 10 },
            Skill::Expert => Self { foresight: 18, slowness: 5, rashness: 0, idleness: 0 },
        }
    }
}
