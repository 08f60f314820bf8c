//! The tools, as pictures.

use super::{Draft, Symmetry, Tool};
use crate::engine::{Cell, MapProblem, Params};

fn draft(picture: &str) -> Draft {
    Draft::of(&Params::default().on_map(picture.replace(' ', "\n").parse().unwrap()))
}

impl Draft {
    fn stroke(&mut self, tool: Tool, cells: &[(u8, u8)]) -> &mut Self {
        self.tool = tool;
        cells.iter().for_each(|&(x, y)| self.draw_to(Cell { x, y }));
        self.lift();
        self
    }

    #[track_caller]
    fn shows(&mut self, picture: &str) -> &mut Self {
        assert_eq!(self.map().to_string().replace('\n', " "), picture);
        self
    }
}

const BLANK: &str = "..... ..>.. ..... .....";

#[test]
fn a_quick_drag_leaves_no_gap_and_spares_the_head() {
    draft(BLANK).stroke(Tool::Wall, &[(0, 1), (4, 1), (3, 3)]).shows("..... ##>## ...## ...#.");
}

#[test]
fn going_over_a_tool_s_own_work_rubs_it_out_and_going_on_from_it_does_not() {
    let mut draft = draft("###.. ..>.. ..... *...1");
    draft.stroke(Tool::Wall, &[(2, 0), (3, 0)]).shows("####. ..>.. ..... *...1");
    draft.stroke(Tool::Wall, &[(0, 0), (1, 0)]).shows("..##. ..>.. ..... *...1");
    draft
        .stroke(Tool::Food, &[(0, 3)])
        .stroke(Tool::Portal, &[(4, 3)])
        .shows("..##. ..>.. ..... .....");
}

#[test]
fn the_head_moves_to_a_tap_and_turns_at_the_next() {
    let mut draft = draft(BLANK);
    draft.stroke(Tool::Start, &[(0, 0), (3, 2)]).shows("..... ..... ...>. .....");
    draft.stroke(Tool::Start, &[(3, 2)]).shows("..... ..... ...v. .....");
}

#[test]
fn a_portal_completes_a_pair_before_it_begins_another() {
    let mut draft = draft("2.... ..>.. ..... .....");
    (1..4).for_each(|x| _ = draft.stroke(Tool::Portal, &[(x, 3)]));
    draft.shows("2.... ..>.. ..... .211.");
}

#[test]
fn each_symmetry_repeats_a_stroke() {
    for (symmetry, picture) in [
        (Symmetry::LeftAndRight, "#...# ..>.. ..... ....."),
        (Symmetry::TopAndBottom, "#.... ..>.. ..... #...."),
        (Symmetry::FourWays, "#...# ..>.. ..... #...#"),
        (Symmetry::HalfTurn, "#.... ..>.. ..... ....#"),
    ] {
        let mut draft = draft(BLANK);
        draft.symmetry = symmetry;
        draft
            .stroke(Tool::Wall, &[(0, 0)])
            .shows(picture)
            .stroke(Tool::Eraser, &[(0, 0)])
            .shows(BLANK);
    }
}

#[test]
fn a_stroke_or_a_resize_is_one_undo_and_the_name_is_none() {
    let mut draft = draft("..... ....> ..... .....");
    draft.stroke(Tool::Wall, &[(0, 3), (4, 3)]).resize(1, 5);
    draft.rename("Mine");
    draft.shows(".... ...> .... #### ....").undo();
    draft.shows("..... ....> ..... #####").undo();
    draft.shows("..... ....> ..... .....").redo();
    assert_eq!((draft.map().name(), draft.can_redo()), ("Mine", true));
    assert!(!draft.stroke(Tool::Food, &[(0, 0)]).can_redo());
}

#[test]
fn a_text_that_is_wrong_changes_nothing() {
    let mut draft = draft(BLANK);
    let fault = draft.paste("..>.\n....\n..##\n..#*").unwrap_err();
    assert_eq!(fault, MapProblem::FoodOutOfReach.at(Cell { x: 3, y: 3 }));
    assert!(!draft.shows(BLANK).can_undo());
}

#[test]
fn placing_food_lifts_a_goal_that_it_cannot_meet_and_undo_brings_that_back() {
    let stage = crate::journey::Challenge::Stage(1).params();
    let mut draft = Draft::of(&stage);
    draft.tool = Tool::Food;
    draft.draw_to(
        stage
            .size
            .cells()
            .find(|&cell| draft.map().mark(cell) == crate::engine::Mark::Open)
            .unwrap(),
    );
    assert_eq!(draft.params().goal, None);
    draft.lift();
    assert_eq!(crate::engine::Setup::new(draft.params()).unwrap().params().goal, Some(1));
    draft.undo();
    assert!(stage.goal > Some(1) && draft.params() == stage);
}
