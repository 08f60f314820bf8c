//! Has a simulated person play the stages, and prints a table.

use std::process::ExitCode;

use snake::simulation::StageSurvey;

const USAGE: &str = "usage: scripts/bench journey [STAGE...]";
const GAMES: u64 = 200;

fn stage(name: &str) -> Option<String> {
    let StageSurvey { won, median_seconds, limits: [two, three], solution } =
        StageSurvey::of_number(name.parse().ok()?, GAMES)?;
    Some(format!("{}, {median_seconds}, {two} {three}, {solution}", won * 100 / GAMES))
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
