//! Games as pictures. Rows are separated by white space.
//!
//! | mark | meaning |
//! | --- | --- |
//! | `U` `R` `D` `L` | a head, by its heading; snakes are numbered in the reading order of their heads |
//! | `^` `>` `v` `<` | the body, pointing the way to the head |
//! | `*` | food |
//! | `#` `o` `@` | a wall, a rock, a portal |
//! | `$`, or any other piece's mark | that piece, with a countdown of 5 |
//! | `:` | a gap in the body, which is only ever drawn |
//!
//! A solid piece hides the food under it. Badges and lights are left out.

use crate::engine::twists::{Twist, maze, portals, rocks};
use crate::engine::{
    Board, Cell, Direction, Game, GameEvent, Obstacle, Piece, PieceKind, Role, Scene, Segment,
    Setup, Size, Snake, Status, Step, Terrain,
};
use crate::testing::words::in_english;

const HEADS: &str = "URDL";
const ARROWS: &str = "^>v<";

pub struct Picture {
    pub game: Game,
    pub last_step: Step,
    /// Food that chance adds later is left out of the picture.
    drawn_foods: Vec<Cell>,
}

/// A game that starts from this picture, with the rest of its setup from the query.
pub fn given(query: &str, picture: &str) -> Picture {
    given_seed(0, query, picture)
}

pub fn given_seed(seed: u64, query: &str, picture: &str) -> Picture {
    given_with(seed, query, picture, |_| {})
}

/// `touch_up` adds what a picture cannot show.
pub fn given_with(seed: u64, query: &str, picture: &str, touch_up: impl Fn(&mut Scene)) -> Picture {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let size = Size { cols: rows[0].len() as u8, rows: rows.len() as u8 };
    let setup = super::setup(&format!("size={}x{}&length=1&{query}", size.cols, size.rows));
    let mark = |cell: Cell| char::from(rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)]);
    let marked = |wanted| size.cells().filter(|&cell| mark(cell) == wanted).collect::<Vec<_>>();

    let mut board = Board::new(size, !setup.params().walls);
    marked('#')
        .into_iter()
        .for_each(|cell| board.build(maze::WALL.at(cell), Terrain::Solid(Obstacle::Wall)));
    marked('o').into_iter().for_each(|cell| build_rock(&mut board, cell));
    if let [first, second] = marked('@')[..] {
        board.build(portals::PORTAL.at(first), Terrain::Portal(second));
        board.build(portals::PORTAL.at(second), Terrain::Portal(first));
    }

    let heads = size.cells().filter(|&cell| HEADS.contains(mark(cell)));
    let snakes: Vec<Snake> = heads.map(|head| read_snake(&board, head, &mark)).collect();
    let mut scene = Scene { snakes: snakes.clone(), ..Scene::new(board, snakes[0].clone()) };
    scene.foods = marked('*');
    let open: Vec<Cell> = size.cells().filter(|&cell| scene.board.is_open(cell)).collect();
    for piece in open.into_iter().filter_map(|cell| Some(Twist::piece_marked(mark(cell))?.at(cell)))
    {
        if piece.kind.role == Role::Solid {
            scene.board.edit_barriers(piece.cell, |barriers| barriers.push(piece));
            scene.foods.push(piece.cell);
        } else {
            scene.pieces.push(piece.with_countdown(5, 5));
        }
    }
    assert_eq!(draw(&scene), rows.join("\n"), "the picture was misread");
    touch_up(&mut scene);
    let drawn_foods = scene.foods.clone();
    let game = Game::from_scene(setup, seed, scene);
    Picture { game, last_step: Step::default(), drawn_foods }
}

pub fn build_rock(board: &mut Board, cell: Cell) {
    board.build(rocks::ROCK.at(cell), Terrain::Solid(Obstacle::Rock));
}

fn read_snake(board: &Board, head: Cell, mark: &dyn Fn(Cell) -> char) -> Snake {
    let way = |marks: &str, cell| marks.find(mark(cell)).map(|index| Direction::ALL[index]);
    let find = |marks, accept: &dyn Fn(Cell, Direction) -> bool| {
        let mut marked = board.size().cells().filter_map(|cell| Some((cell, way(marks, cell)?)));
        marked.find(|&(cell, direction)| accept(cell, direction))
    };
    let behind = |&(next, _): &(Cell, Direction)| {
        find(ARROWS, &|cell, direction| board.destination(cell, direction) == Ok(next))
    };
    let mut parts: Vec<_> =
        std::iter::successors(find(HEADS, &|cell, _| cell == head), behind).collect();
    let (cell, mut entered) = parts.pop().expect("a picture needs a head");
    let mut snake = Snake::new(board.size(), Segment { cell, entered });
    for (cell, onwards) in parts.into_iter().rev() {
        snake.grow(Segment { cell, entered });
        entered = onwards;
    }
    snake
}

impl Picture {
    /// The same position, in an arena that is too small for fruit to grow or a snake to come back.
    pub fn in_arena(self) -> Self {
        let mut params = *self.game.setup().params();
        params.lineup.is_arena = true;
        let scene = Scene { foods: self.drawn_foods.clone(), ..self.game.scene().clone() };
        Self { game: Game::from_scene(Setup::unchecked(params), 0, scene), ..self }
    }

    /// A step for each of `U`, `R`, `D` and `L`, and one with no turn for each `.`.
    pub fn after(&mut self, turns: &str) -> &mut Self {
        turns.chars().fold(self, |picture, turn| picture.after_all(&turn.to_string()))
    }

    /// One step, with such a mark for each snake.
    pub fn after_all(&mut self, turns: &str) -> &mut Self {
        let turn = |mark| HEADS.find(mark).map(|index| Direction::ALL[index]);
        self.last_step = self.game.step_all(&turns.chars().map(turn).collect::<Vec<_>>());
        for event in self.game.events() {
            if let &GameEvent::FoodMoved(from, to) = event {
                self.drawn_foods.extend(self.drawn_foods.contains(&from).then_some(to));
            }
        }
        let scraps = self.game.arena().into_iter().flat_map(|arena| arena.scraps());
        self.drawn_foods.extend(scraps.map(|scrap| scrap.cell));
        self.drawn_foods.retain(|food| self.game.scene().foods.contains(food));
        self
    }

    #[track_caller]
    pub fn shows(&mut self, expected: &str) -> &mut Self {
        let mut scene = Scene { foods: self.drawn_foods.clone(), ..self.game.scene().clone() };
        for food in self.game.foods().filter(|food| !self.drawn_foods.contains(food)) {
            scene.board.edit_barriers(food, |barriers| barriers.retain(|it| it.cell != food));
        }
        let expected = expected.split_whitespace().collect::<Vec<_>>().join("\n");
        let drawn = draw(&scene);
        assert!(drawn == expected, "expected\n{expected}\nbut the board is\n{drawn}");
        self
    }

    /// That the last step had this cue, by its English words.
    #[track_caller]
    pub fn says(&mut self, words: &str) -> &mut Self {
        let is_it = |event: &GameEvent| matches!(event, GameEvent::Cue(cue) if in_english(cue.words) == words);
        assert!(self.game.events().iter().any(is_it), "{:?}", self.game.events());
        self
    }

    pub fn pieces(&self, kind: &PieceKind) -> Vec<Piece> {
        self.game.scene().pieces_of(kind)
    }

    #[track_caller]
    pub fn is(&mut self, status: Status) -> &mut Self {
        assert_eq!(self.game.status(), status);
        self
    }

    #[track_caller]
    pub fn scores(&mut self, score: u32) -> &mut Self {
        assert_eq!(self.game.score(), score);
        self
    }
}

pub fn draw(scene: &Scene) -> String {
    let Scene { board, pieces, .. } = scene;
    let size = board.size();
    let mut marks = vec![b'.'; size.area().into()];
    scene.foods.iter().for_each(|&food| marks[size.index(food)] = b'*');
    let pieces = pieces.iter().filter(|piece| piece.kind.role.takes_room());
    for piece in board.fixtures().iter().chain(board.barriers()).chain(pieces) {
        marks[size.index(piece.cell)] = piece.kind.mark as u8;
    }
    for (_, snake) in scene.living() {
        for number in snake.tail_number()..=snake.head_number() {
            marks[size.index(snake.numbered(number).unwrap().cell)] =
                match snake.numbered(number + 1) {
                    None => HEADS.as_bytes()[snake.heading as usize],
                    Some(_) if snake.is_gap(number) => b':',
                    Some(next) => ARROWS.as_bytes()[next.entered as usize],
                };
        }
    }
    marks.chunks(size.cols.into()).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n")
}
