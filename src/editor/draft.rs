//! The map in the editor, with its rules and its history.

use super::{Symmetry, Tool};
use crate::engine::twists::Mode;
use crate::engine::{Cell, Map, MapFault, MapProblem, Params, Size};

const MOST_UNDOS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Version {
    map: Map,
    /// Without the map.
    rules: Params,
}

impl Version {
    const fn params(&self) -> Params {
        self.rules.on_map(self.map)
    }

    /// A goal that the food now placed cannot meet gives way to eating all of that.
    fn redrawn(self, map: Map) -> Self {
        let placed = self.rules.on_map(map).placed_foods();
        let goal = self.rules.goal.filter(|&goal| placed.is_none_or(|placed| goal <= placed));
        if map == self.map { self } else { Self { map, rules: Params { goal, ..self.rules } } }
    }
}

pub struct Draft {
    pub tool: Tool,
    pub symmetry: Symmetry,
    now: Version,
    past: Vec<Version>,
    future: Vec<Version>,
    /// While one is under way: the map before it, and the cells that it has been over.
    stroke: Option<(Map, Vec<Cell>)>,
    /// A text form that has not been applied.
    typed: Option<String>,
}

impl Default for Draft {
    fn default() -> Self {
        Self::of(&Mode::BASICS[0].params())
    }
}

impl Draft {
    /// Without a map, it is a blank board.
    pub fn of(params: &Params) -> Self {
        // To eat all of the placed food stays the goal, however much more is drawn.
        let goal = params.goal.filter(|&goal| Some(goal) != params.placed_foods());
        let map = params.map.unwrap_or(Map::blank(params.size));
        Self {
            tool: Tool::default(),
            symmetry: Symmetry::default(),
            now: Version { map, rules: rules_of(&Params { goal, ..*params }) },
            past: Vec::new(),
            future: Vec::new(),
            stroke: None,
            typed: None,
        }
    }

    pub const fn map(&self) -> &Map {
        &self.now.map
    }

    pub fn params(&self) -> Params {
        let before = self.stroke.as_ref().map(|&(map, _)| Version { map, ..self.now });
        before.map_or(self.now, |before| before.redrawn(self.now.map)).params()
    }

    pub const fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    pub const fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub const fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Begins a stroke, or carries it on to this cell with no gap on the way.
    pub fn draw_to(&mut self, to: Cell) {
        let (before, cells) = self.stroke.get_or_insert((self.now.map, Vec::new()));
        let mut cell = cells.pop().unwrap_or(to);
        cells.push(cell);
        while cell != to {
            if cell.x.abs_diff(to.x) >= cell.y.abs_diff(to.y) {
                cell.x = if to.x > cell.x { cell.x + 1 } else { cell.x - 1 };
            } else {
                cell.y = if to.y > cell.y { cell.y + 1 } else { cell.y - 1 };
            }
            cells.push(cell);
        }
        self.now.map = self.tool.drawn(before, cells, self.symmetry);
    }

    /// Ends the stroke, which is then one change to undo.
    pub fn lift(&mut self) {
        let Some((before, cells)) = self.stroke.take() else { return };
        let mut map = std::mem::replace(&mut self.now.map, before);
        if map == before {
            map = self.tool.redrawn(&before, &cells, self.symmetry);
        }
        self.change(self.now.redrawn(map));
    }

    /// As if it had never begun.
    pub fn cancel_stroke(&mut self) {
        if let Some((before, _)) = self.stroke.take() {
            self.now.map = before;
        }
    }

    pub fn resize(&mut self, cols: u8, rows: u8) {
        self.lift();
        let [cols, rows] = [cols, rows].map(|side| side.clamp(Size::MIN_SIDE, Size::MAX_SIDE));
        self.change(self.now.redrawn(self.map().resized(Size { cols, rows })));
    }

    pub fn set_rules(&mut self, params: &Params) {
        self.lift();
        self.change(Version { rules: rules_of(params), ..self.now });
    }

    /// A name is no part of the history.
    pub fn rename(&mut self, name: &str) {
        self.lift();
        let versions = self.past.iter_mut().chain(&mut self.future).chain([&mut self.now]);
        versions.for_each(|version| version.map = version.map.named(name));
    }

    pub fn typed(&self) -> Option<&str> {
        self.typed.as_deref()
    }

    pub fn type_text(&mut self, text: &str) {
        self.typed = (text != self.map().to_string()).then(|| text.into());
    }

    pub fn forget_text(&mut self) {
        self.typed = None;
    }

    /// A text with a fault stays, to be mended.
    pub fn apply_text(&mut self) -> Result<(), MapFault> {
        if let Some(text) = self.typed.clone() {
            self.paste(&text)?;
        }
        self.forget_text();
        Ok(())
    }

    /// Takes a map's text form, or changes nothing and says what is wrong with it.
    pub fn paste(&mut self, text: &str) -> Result<(), MapFault> {
        self.lift();
        let map = text.parse::<Map>()?.named(self.map().name());
        // The rest depend on rules that can be set only afterwards.
        let is_in_the_text = |fault: &MapFault| {
            matches!(fault.problem, MapProblem::LonePortal | MapProblem::FoodOutOfReach)
        };
        map.faults(&self.now.rules.on_map(map))
            .into_iter()
            .find(is_in_the_text)
            .map_or(Ok(()), Err)?;
        self.change(self.now.redrawn(map));
        Ok(())
    }

    pub fn undo(&mut self) {
        self.lift();
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.now, earlier));
        }
    }

    pub fn redo(&mut self) {
        self.lift();
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.now, later));
        }
    }

    fn change(&mut self, to: Version) {
        if to != self.now {
            self.past.push(std::mem::replace(&mut self.now, to));
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS));
            self.future.clear();
        }
    }
}

fn rules_of(params: &Params) -> Params {
    Params { map: None, size: Params::default().size, ..*params }
}
