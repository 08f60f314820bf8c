//! Has a simulated person play the stages, the bosses, the modes, the dailies or the whole path, and prints a table.

use std::process::ExitCode;

use snake::simulation::{BossSurvey, DailySurvey, ModeSurvey, Newcomer, StageSurvey};

const USAGE: &str = "usage: scripts/bench journey [STAGE...] | bosses [STAGE...] | medals [MODE...] | dailies [DATE...] | path [NEWCOMER...]";
const GAMES: u64 = 200;
const NEWCOMERS: u32 = 20;

fn stage(name: &str) -> Option<String> {
    let StageSurvey { won, median_seconds, limits: [two, three], solution } =
        StageSurvey::of_number(name.parse().ok()?, GAMES)?;
    Some(format!("{}, {median_seconds}, {two} {three}, {solution}", won * 100 / GAMES))
}

fn boss(name: &str) -> Option<String> {
    let BossSurvey { unaware, aware } = BossSurvey::of(name.parse().ok()?, GAMES)?;
    Some(format!("{unaware}, {aware}"))
}

fn mode(id: &str) -> Option<String> {
    let ModeSurvey(counts) = ModeSurvey::of(id, GAMES)?;
    Some(counts.map(|count| (count as f64 * 100.0 / GAMES as f64).to_string()).join(", "))
}

fn daily(date: &str) -> Option<String> {
    let DailySurvey(medals) = DailySurvey::of(date, GAMES)?;
    let columns = |(target, count)| format!("{target}, {}", count as f64 * 100.0 / GAMES as f64);
    Some(medals.into_iter().map(columns).collect::<Vec<_>>().join(", "))
}

fn newcomer(name: &str) -> Option<String> {
    let it = Newcomer::simulate(name.parse().ok()?)?;
    let firsts = [it.journey, it.daily, it.versus, it.puzzle, it.twist];
    let firsts = firsts.map(|first| first.map_or("never".into(), |it| it.to_string())).join(", ");
    let Newcomer { earning_sittings, longest_run, medals, feats, wearables, .. } = it;
    Some(format!("{firsts}, {earning_sittings}, {longest_run}, {medals}, {feats}, {wearables}"))
}

/// A row for each name that is asked for, or else for all.
fn table(
    heading: &str,
    asked: &[String],
    all: impl Iterator<Item: ToString>,
    row: fn(&str) -> Option<String>,
) -> Result<(), String> {
    let names =
        if asked.is_empty() { all.map(|it| it.to_string()).collect() } else { asked.to_vec() };
    println!("{heading}");
    for name in names {
        println!("{name}, {}", row(&name).ok_or(format!("there is no `{name}`"))?);
    }
    Ok(())
}

fn run(arguments: &[String]) -> Result<(), String> {
    match arguments.split_first().map(|(first, asked)| (first.as_str(), asked)) {
        Some(("journey", asked)) => {
            let heading = "stage, percent won, median seconds, suggested stars, best solution";
            table(heading, asked, StageSurvey::numbers(), stage)
        }
        Some(("bosses", asked)) => {
            let heading = "stage, percent of rounds won without knowing the habit, and knowing it";
            table(heading, asked, BossSurvey::numbers(), boss)
        }
        Some(("medals", asked)) => {
            table("mode, percent with bronze, silver, gold", asked, ModeSurvey::ids(), mode)
        }
        Some(("dailies", asked)) => {
            let heading = "date, bronze, percent, silver, percent, gold, percent";
            table(heading, asked, DailySurvey::dates(), daily)
        }
        Some(("path", asked)) => {
            let heading = "newcomer, first sitting with the journey, daily, match, puzzle, twist, sittings that earned, longest run of a goal, medals, feats, things to wear";
            table(heading, asked, 0..NEWCOMERS, newcomer)
        }
        _ => Err("say what to measure".into()),
    }
}

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    if let Err(error) = run(&arguments) {
        eprintln!("error: {error}\n{USAGE}");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}
