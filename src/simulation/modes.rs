//! How often each medal is won.

use super::games::{attempt, record_of};
use crate::engine::Setup;
use crate::engine::twists::Mode;
use crate::link::{Choice, Plan};
use crate::path::{Standard, standards_of};

/// The games that reached bronze, silver and gold.
pub struct ModeSurvey(pub [u64; 3]);

impl ModeSurvey {
    /// Of those that have medals.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        Mode::all().filter(|mode| standards_of(mode).is_some()).map(|mode| mode.id)
    }

    pub fn of(id: &str, games: u64) -> Option<Self> {
        let mode = Mode::all().find(|mode| mode.id == id)?;
        let (mut results, mut counts) = (Vec::new(), [0; 3]);
        for (count, standard) in counts.iter_mut().zip(standards_of(mode)?) {
            let mut params = mode.params();
            // Each of a match's medals has rivals of its own.
            if let Standard::Rival(skill) = standard {
                (params.lineup.skill, results) = (skill, Vec::new());
            }
            let (setup, plan) = (Setup::new(params).ok()?, Plan::Choice(Choice::of(params)));
            let play = |seed| record_of(plan, &attempt(setup, seed, seed), time::Date::MIN);
            if results.is_empty() {
                results.extend((0..games).map(|seed| Standard::of(&params, &play(seed))));
            }
            *count = results.iter().flatten().filter(|it| it.meets(standard)).count() as u64;
        }
        Some(Self(counts))
    }
}
