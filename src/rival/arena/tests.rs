//! What a watcher would see, counted over whole games.

use std::collections::{HashSet, VecDeque};
use std::sync::LazyLock;

use super::outlook::Outlook;
use super::{CAST, Character, aims};
use crate::engine::arena::{Life, SIZE, SNAKES};
use crate::engine::versus::Skill;
use crate::engine::{Cell, Game};
use crate::simulation::{ArenaGame, Boosting, play_arena};
use crate::testing::setup;
use crate::{Autopilot, Rival};

const GAMES: u64 = 6;
/// A snake that has moved so often within so few cells is circling.
const CIRCLING: (usize, usize) = (30, 15);
const CORNER: u8 = 6;

#[derive(Clone, Default)]
struct Habits {
    beats: u32,
    turns: u32,
    cut_offs: u32,
    /// Beats on which it did so.
    lunged: u32,
    kept_company: u32,
    was_among_scraps: u32,
    circled: u32,
    was_cornered: u32,
    was_one_of_a_mob: u32,
    path: VecDeque<Cell>,
}

impl Habits {
    fn note(&mut self, game: &Game, number: usize, goals: &[Cell]) {
        let (scene, entrant) = (game.scene(), game.arena().unwrap().entrants[number]);
        let (snake, head) = (&scene.snakes[number], scene.snakes[number].head().cell);
        if entrant.life != Life::Moving {
            return self.path.clear();
        }
        let others = || scene.living().filter(|&(other, _)| other != number).map(|(_, it)| it);
        let is_at_an_end = |at: u8| !(CORNER..SIZE.cols - CORNER).contains(&at);
        self.path.push_front(head);
        self.path.truncate(CIRCLING.0);
        let cells = self.path.iter().collect::<HashSet<_>>().len();

        self.beats += 1;
        self.turns += u32::from(snake.segment(1).is_some_and(|neck| neck.entered != snake.heading));
        let is_scrap = |cell: Cell| game.arena().unwrap().scraps().any(|scrap| scrap.cell == cell);
        let is_fruit = |cell| scene.foods.contains(&cell) && !is_scrap(cell);
        self.lunged += u32::from(entrant.is_boosting && scene.runway(snake).any(is_fruit));
        self.kept_company += u32::from(others().any(|it| it.head().cell.distance(head) <= 4));
        self.was_among_scraps += u32::from(scene.runway(snake).any(is_scrap));
        self.circled += u32::from(self.path.len() == CIRCLING.0 && cells <= CIRCLING.1);
        self.was_cornered += u32::from(is_at_an_end(head.x) && is_at_an_end(head.y));
        self.was_one_of_a_mob +=
            u32::from(goals.iter().filter(|&&it| it == goals[number]).count() > 2);
    }
}

static HABITS: LazyLock<Vec<Habits>> = LazyLock::new(|| {
    let mut habits = vec![Habits::default(); SNAKES];
    for seed in 0..GAMES {
        let run = play_arena(setup("arena"), seed, Boosting::Chooses, |game, _| {
            if game.steps().is_multiple_of(2) {
                let goal = |snake| match Outlook::of(game, snake, Skill::Normal) {
                    Some(outlook) => aims::aim(&outlook).goal,
                    None => game.scene().snakes[snake].head().cell,
                };
                let goals: Vec<Cell> = (0..SNAKES).map(goal).collect();
                habits.iter_mut().enumerate().for_each(|(snake, it)| it.note(game, snake, &goals));
            }
        });
        for (it, entrant) in habits.iter_mut().zip(run.game().arena().unwrap().entrants) {
            it.cut_offs += entrant.cut_offs;
            it.path.clear();
        }
    }
    habits
});

/// Per thousand beats, for each character, from the least.
fn rates(count: fn(&Habits) -> u32) -> Vec<(u32, Character)> {
    let rate = |character: Character| {
        let own =
            || HABITS.iter().zip(CAST).filter(move |(_, cast)| cast.1 == character).map(|it| it.0);
        (1000 * own().map(count).sum::<u32>() / own().map(|it| it.beats).sum::<u32>(), character)
    };
    let mut rates = Character::OF_COMPUTERS.map(rate).to_vec();
    rates.sort_by_key(|&(rate, _)| rate);
    rates
}

#[test]
fn they_do_not_circle_pile_into_corners_or_all_chase_one_food() {
    let most = |count| rates(count)[4].0;
    let [circled, cornered, mobbed] =
        [most(|it| it.circled), most(|it| it.was_cornered), most(|it| it.was_one_of_a_mob)];
    assert!(circled < 10);
    // That is the corners' share of the board.
    assert!(cornered <= 1000 * 4 * u32::from(CORNER * CORNER) / u32::from(SIZE.area()));
    assert!(mobbed < 20);
}

#[test]
fn each_character_stands_out_in_a_habit_of_its_own() {
    let stands_out = [
        rates(|it| it.cut_offs * 10)[4].1,
        rates(|it| it.lunged)[4].1,
        rates(|it| it.kept_company)[0].1,
        rates(|it| it.was_among_scraps)[4].1,
        rates(|it| it.turns)[0].1,
    ];
    assert_eq!(stands_out, Character::OF_COMPUTERS);
}

#[test]
fn the_person_places_far_more_often_on_easy_than_on_expert_or_by_boosting_all_the_time() {
    let placed = |skill, boosting| {
        (0..16).filter(|&seed| ArenaGame::play(seed, skill, boosting).place <= 3).count()
    };
    assert!((5..=12).contains(&placed(Skill::Easy, Boosting::Chooses)));
    assert!(placed(Skill::Expert, Boosting::Chooses) <= 3);
    assert!(placed(Skill::Easy, Boosting::Always) <= 2);
}

#[test]
fn the_librarys_players_can_steer_there() {
    let mut game = Game::new(setup("arena"), 1);
    let (mut autopilot, rival) = (Autopilot::new(&game), Rival::new(&game, Skill::Expert));
    while game.steps() < 200 {
        let mut turns: Vec<_> = (0..=SNAKES).map(|snake| Some(rival.steer(&game, snake))).collect();
        turns[0] = Some(autopilot.steer(&game));
        game.step_all(if game.steps().is_multiple_of(2) { &turns } else { &[] });
    }
    assert!(game.scene().living().filter(|(_, snake)| snake.length() > 10).count() > 6);
}
