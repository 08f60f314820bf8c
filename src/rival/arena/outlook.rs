//! What one snake can see, which is what a player can: the cells round its head, and the small map.

use super::talent::Talent;
use super::{CAST, Character};
use crate::engine::arena::{Arena, Life, SIGHT};
use crate::engine::versus::Skill;
use crate::engine::{Cell, Direction, Game, Random, Scene, Snake};

pub struct Outlook<'a> {
    pub scene: &'a Scene,
    pub arena: &'a Arena,
    pub character: Character,
    pub talent: Talent,
    pub number: usize,
    pub own: &'a Snake,
    pub head: Cell,
    /// The moving snakes whose heads are in sight.
    pub neighbours: Vec<&'a Snake>,
}

impl<'a> Outlook<'a> {
    pub fn of(game: &'a Game, number: usize, skill: Skill) -> Option<Self> {
        let (scene, arena) = (game.scene(), game.arena()?);
        let own = scene.snakes.get(number).filter(|own| !own.is_out())?;
        let head = own.head().cell;
        let is_neighbour = |&(other, it): &(usize, &Snake)| {
            other != number
                && arena.entrants[other].life == Life::Moving
                && it.head().cell.span(head) <= SIGHT
        };
        let neighbours = scene.living().filter(is_neighbour).map(|(_, it)| it).collect();
        let (character, talent) = (CAST[number].1, Talent::of(skill));
        Some(Self { scene, arena, character, talent, number, own, head, neighbours })
    }

    pub fn foods(&self) -> impl Iterator<Item = Cell> {
        self.scene.foods.iter().copied().filter(|food| food.span(self.head) <= SIGHT)
    }

    /// How far from this cell the nearest other head is.
    pub fn nearest_head(&self, cell: Cell) -> u8 {
        self.neighbours.iter().map(|it| it.head().cell.distance(cell)).min().unwrap_or(u8::MAX)
    }

    /// The moves to it over open ground.
    pub fn moves_to(&self, cell: Cell) -> u8 {
        let (ahead, aside) = bearing(self.own, cell);
        self.head.distance(cell) + if ahead < 0 && aside == 0 { 2 } else { 0 }
    }

    /// So many cells that way from the head, or as many as keep this far off the edge.
    pub fn off(&self, (right, down): (i16, i16), margin: u8) -> Cell {
        let size = self.scene.board.size();
        let along = |from: u8, by: i16, side: u8| {
            let last = i16::from(side) - 1 - i16::from(margin);
            (i16::from(from) + by).min(last).max(margin.into()) as u8
        };
        Cell { x: along(self.head.x, right, size.cols), y: along(self.head.y, down, size.rows) }
    }

    /// Chance that holds for so many beats. Each snake changes its mind at another time.
    pub fn mood(&self, purpose: &str, beats: u32) -> Random {
        Random::stream(
            self.number as u64,
            purpose,
            (self.arena.beats() + 7 * self.number as u32) / beats,
        )
    }

    /// Whether something of this chance, in percent, happens on this very move.
    pub fn slips(&self, purpose: &str, percent: u16) -> bool {
        let place = self.scene.board.size().index(self.head) as u64;
        Random::stream(place, purpose, self.own.head_number()).below(100) < percent
    }

    pub fn beside(&self, way: Direction) -> Option<Cell> {
        self.scene.board.beside(self.head, way)
    }
}

/// How far the cell lies before a snake's head, and how far to either side.
pub fn bearing(snake: &Snake, cell: Cell) -> (i16, i16) {
    let (right, down) = snake.head().cell.offset_to(cell);
    let (dx, dy) = snake.heading.offset();
    let (dx, dy) = (i16::from(dx), i16::from(dy));
    (right * dx + down * dy, (right * dy - down * dx).abs())
}
