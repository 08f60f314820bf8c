//! A good mix, by chance.

use super::{Family, Twist, TwistSet};
use crate::engine::Random;

impl TwistSet {
    /// Two or three twists that each change something else, so that no one thing gets tiresome.
    pub fn surprise(mut random: Random) -> Self {
        let mut set = Self::NONE;
        for _ in 0..random.pick([2, 3]) {
            let suits = |twist: &&Twist| {
                twist.family != Family::Comfort
                    && set.iter().all(|chosen| chosen.family != twist.family)
                    && set.with(twist, 1).clash().is_none()
            };
            let choices: Vec<_> = Twist::switches().filter(suits).collect();
            set = set.with(choices[usize::from(random.below(choices.len() as u16))], 1);
        }
        set
    }
}
