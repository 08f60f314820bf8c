//! The line protocol of `scripts/bench rivals --opponent`.

#![cfg(unix)]

#[path = "bench/opponent.rs"]
mod opponent;

use std::time::Duration;

use opponent::Opponent;
use snake::{Direction, Game};

const PATIENT: Duration = Duration::from_secs(60);

fn ask(command: &str, patience: Duration) -> Result<Direction, String> {
    let setup = "size=11&humans=2".parse().map_err(|error| format!("{error}"))?;
    Opponent::start(command, patience)?.steer(&Game::new(setup, 1), 1)
}

#[test]
fn a_bot_is_told_the_board_in_one_line() {
    let start = r#"{"cols":11,"rows":11,"step":0,"you":1,"snakes":[[[2,3],[1,3],[0,3]],[[8,7],[9,7],[10,7]]],"foods":[["#;
    let bot =
        format!("read -r line; case $line in '{start}'*']]}}') echo down;; *) echo $line;; esac");
    assert_eq!(ask(&bot, PATIENT), Ok(Direction::Down));
}

#[test]
fn an_answer_may_have_capitals_and_a_windows_line_ending() {
    assert_eq!(ask(r"printf ' Left\r\n'", PATIENT), Ok(Direction::Left));
}

#[test]
fn a_bot_that_exits_stalls_or_talks_nonsense_is_named_for_it() {
    let complaint = |command, patience| ask(command, patience).unwrap_err();
    assert_eq!(complaint("true", PATIENT), "the opponent exited without answering");
    assert!(complaint("echo north", PATIENT).starts_with(r#"the opponent answered "north""#));
    assert!(complaint("yes | tr -d '\\n'", PATIENT).starts_with(r#"the opponent answered "yyy"#));
    assert!(complaint("sleep 600", Duration::from_millis(50)).contains("no answer in 0.05 s"));
}
