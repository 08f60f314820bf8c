//! Has the simulated person play the arena, and reports how the games went.

mod native;

use std::process::ExitCode;

use native::{arguments, number, skill};
use serde_json::json;
use snake::Skill;
use snake::simulation::{ArenaGame, Boosting};

const USAGE: &str = "usage: scripts/bench arena [--games N] [--seed N] [--skill SKILL] [--boost never|always|chooses]";

struct Options {
    games: u64,
    seed: u64,
    skill: Skill,
    boosting: Boosting,
}

impl Options {
    fn parse(mut arguments: impl Iterator<Item = String>) -> Result<Self, String> {
        let mut options =
            Self { games: 200, seed: 1, skill: Skill::default(), boosting: Boosting::Chooses };
        while let Some(flag) = arguments.next() {
            let mut value = || arguments.next().ok_or(format!("{flag} needs a value"));
            match flag.as_str() {
                "--games" => options.games = number(&flag, &value()?, 1)?,
                "--seed" => options.seed = number(&flag, &value()?, 0)?,
                "--skill" => options.skill = skill(&flag, &value()?)?,
                "--boost" => {
                    options.boosting =
                        value()?.parse().map_err(|_| "--boost takes never, always or chooses")?;
                }
                _ => return Err(format!("unknown option `{flag}`")),
            }
        }
        Ok(options)
    }
}

/// To two places, and `null` in JSON where there are no values.
fn mean(values: impl Iterator<Item = f64>) -> f64 {
    (native::mean(values.collect::<Vec<_>>().into_iter()) * 100.0).round() / 100.0
}

fn median<'a>(values: impl Iterator<Item = &'a i32>) -> Option<i32> {
    let mut values: Vec<i32> = values.copied().collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}

fn report(games: &[ArenaGame]) {
    let mean_of = |value: fn(&ArenaGame) -> f64| mean(games.iter().map(value));
    let sum_of = |value: fn(&ArenaGame) -> u32| f64::from(games.iter().map(value).sum::<u32>());
    let has_placed = |game: &&ArenaGame| game.place <= 3;
    let late_crashes = || games.iter().filter(|game| game.crashed_in_minute_two);
    let wins_of = |snake| games.iter().filter(|game| game.winner.0 == snake).count();
    let figures = json!({
        "games": games.len(),
        "top_three": games.iter().filter(has_placed).count(),
        "mean_place": mean_of(|game| game.place as f64),
        "mean_length": mean_of(|game| game.length as f64),
        "mean_deaths": mean_of(|game| game.deaths.into()),
        "crashed_in_minute_two": late_crashes().count(),
        "top_three_after_that": late_crashes().filter(has_placed).count(),
        "median_gain_after_a_cut_off": median(games.iter().flat_map(|game| &game.paydays)),
        "median_gain_at_any_time": median(games.iter().flat_map(|game| &game.usual_gains)),
        "mean_winning_length": mean_of(|game| game.winner.1 as f64),
        "wins_by_snake": (0..12).map(wins_of).collect::<Vec<_>>(),
        "mean_lead_changes": mean_of(|game| game.lead_changes.into()),
        "mean_deaths_of_all": mean_of(|game| game.all_deaths.into()),
        "percent_of_deaths_by_another": (100.0 * sum_of(|game| game.deaths_by_others) / sum_of(|game| game.all_deaths)).round(),
        "mean_step_us": mean_of(|game| game.step_us),
    });
    println!("{figures}");
}

fn main() -> ExitCode {
    match Options::parse(arguments()) {
        Ok(Options { games, seed, skill, boosting }) => {
            let play = |game| ArenaGame::play(seed.wrapping_add(game), skill, boosting);
            report(&(0..games).map(play).collect::<Vec<_>>());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}\n{USAGE}");
            ExitCode::from(2)
        }
    }
}
