//! How a boss plays when its habit leaves it the choice.

use super::cast::Boss;
use super::sidling;
use crate::engine::versus::Skill;
use crate::engine::{Direction, Game};
use crate::rival::Rival;

#[derive(Clone, Debug)]
pub struct BossRival {
    boss: Boss,
    wits: Rival,
}

impl BossRival {
    pub fn new(game: &Game, boss: Boss) -> Self {
        let skill = match boss {
            Boss::Barley | Boss::Pinch => Skill::Normal,
            Boss::Yeti | Boss::Cinder => Skill::Hard,
            Boss::Nova => Skill::Expert,
        };
        Self { boss, wits: Rival::new(game, skill) }
    }

    pub fn steer(&self, game: &Game) -> Direction {
        self.boss.impulse(game).unwrap_or_else(|| match self.boss {
            Boss::Pinch => sidling::best_turn(game.scene()),
            _ => self.wits.steer(game, Boss::SNAKE),
        })
    }
}
