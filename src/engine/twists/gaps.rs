//! Every other cell of the body is a gap that the head can cross.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{Cue, CueSound, Demo, Effect, GameState, Movement, Snake};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "gaps",
    id: 18,
    label: Text::Gaps,
    line: Some(Text::GapsLine),
    family: Family::Snake,
    values: Values::Switch,
    pieces: &[],
    modes: &[Mode {
        id: "gaps",
        name: Text::Gaps,
        line: Text::GapsLine,
        query: "size=12&speed=gentle&length=7&gaps=on",
        picture: Demo { query: "size=6&length=13&gaps=on", seed: 27, moves: "rruullldddr" },
    }],
    rules: |_| Box::new(Gaps),
};

const CROSSED: Cue =
    Cue { words: Text::Crossed, sound: CueSound::Crossed, effect: Effect::Neither };

#[derive(Clone, Debug)]
struct Gaps;

impl Movement for Gaps {
    fn gap_spacing(&self) -> Option<u32> {
        Some(2)
    }
}

impl Rules for Gaps {
    fn movement(&self) -> Option<&'static dyn Movement> {
        Some(&Self)
    }

    fn before_food(&mut self, game: &mut GameState) {
        let crosses = |(_, snake): &(usize, &Snake)| snake.is_crossed_on(snake.head().cell);
        let players: Vec<_> = game.scene.players().filter(crosses).map(|(it, _)| it).collect();
        players.into_iter().for_each(|player| game.cue_for(player, &CROSSED));
    }
}
