//! Play among falling rocks. The snake goes round a circuit until it can eat with its body over
//! every cell where a rock would be fatal. The longer that takes, the more it risks.

use super::circuit::Circuit;
use super::hazards::{Hazards, pocket_makers};
use super::ways::{way_out, way_to_food};
use crate::engine::twists::rocks;
use crate::engine::{Cell, Game, Random, Scene};

/// It leaves one more hazard bare after so many steps for each cell without a meal.
const STEPS_PER_HAZARD: usize = 4;
/// So near the win, food will hardly fall in a new pocket.
const LAST_MEALS: usize = 3;
/// It fades by one after so many steps for each cell without a meal.
const POCKET_MAKERS_WORTH: usize = 5;
const STEPS_PER_FADING: usize = 8;
const MOST_NOVELTY: usize = 6;

#[derive(Clone, Debug, Default)]
pub struct Rockfall {
    /// It lasts until the next meal.
    circuit: Option<Circuit>,
    pocket_makers: Vec<bool>,
    /// How many fixtures stood when those were found.
    surveyed: Option<usize>,
    /// For each cell, the hunger at which the body last lay on it.
    covered_at: Vec<usize>,
}

impl Rockfall {
    /// A shorter snake covers too little for any of this to matter.
    pub const SHORTEST: usize = 8;

    /// `None` for a game without rocks.
    pub fn new(game: &Game) -> Option<Self> {
        game.setup().params().twists.has(&rocks::TWIST).then(Self::default)
    }

    /// The cells to go through next, or `None` if the snake is shut in.
    pub fn route(&mut self, game: &Game, hunger: usize, random: &mut Random) -> Option<Vec<Cell>> {
        let (scene, size, meals_left) =
            (game.scene(), game.scene().board.size(), game.growth_to_win());
        let fixtures = Some(scene.board.fixtures().len());
        if std::mem::replace(&mut self.surveyed, fixtures) != fixtures {
            self.pocket_makers = pocket_makers(scene);
        }
        if meals_left <= LAST_MEALS {
            self.pocket_makers.fill(false);
        }
        if hunger == 0 {
            self.covered_at.clear();
        }
        self.covered_at.resize(size.area().into(), 0);
        scene.snake().cells().for_each(|cell| self.covered_at[size.index(cell)] = hunger);
        let drops_a_rock = rocks::falls_on_meal(game.eaten() + 1);
        let hazards = Hazards {
            pocket_makers: drops_a_rock.then_some(&self.pocket_makers),
            tolerance: hunger / (STEPS_PER_HAZARD * usize::from(size.area())),
        };
        // Whatever route is returned, the circuit is kept only if the snake stays on it.
        let kept = self.circuit.take().filter(|circuit| hunger > 0 && circuit.holds(scene));
        let is_allowed = |route: &Vec<Cell>| meals_left <= 1 || hazards.allow(scene, route);
        if let Some(route) = way_to_food(scene).filter(is_allowed) {
            return Some(route);
        }
        let Some(mut circuit) = kept else {
            let Some(way) = way_out(scene, &|cell| scene.foods.contains(&cell)) else {
                return way_out(scene, &|_| false).map(|way| way[..1].to_vec());
            };
            let mut circuit = Circuit::new(scene);
            let route = circuit.take(scene, &way);
            self.circuit = Some(circuit);
            return Some(route);
        };
        let found = circuit.explore(scene, &self.worths(scene, hunger, drops_a_rock), random);
        if let Some(route) = found.meal.filter(is_allowed) {
            return Some(route);
        }
        let route = circuit.take(scene, &found.detour);
        self.circuit = Some(circuit);
        Some(route)
    }

    /// Pocket makers draw the circuit. So do cells long unvisited, or it would settle in a shape
    /// that never passes the food.
    fn worths(&self, scene: &Scene, hunger: usize, drops_a_rock: bool) -> Vec<usize> {
        let area = usize::from(scene.board.size().area());
        let is_worth_it = drops_a_rock || hunger < 2 * area;
        let pull = POCKET_MAKERS_WORTH.saturating_sub(hunger / (STEPS_PER_FADING * area));
        let worth = |(&makes_a_pocket, covered_at): (&bool, &usize)| {
            let novelty = (hunger.saturating_sub(*covered_at) / area).min(MOST_NOVELTY);
            novelty + if makes_a_pocket && is_worth_it { pull } else { 0 }
        };
        self.pocket_makers.iter().zip(&self.covered_at).map(worth).collect()
    }
}
