//! What the player chose stays as they chose it.

use crate::engine::Speed;
use crate::engine::twists::Mode;
use crate::engine::versus::Skill;
use crate::link::Choice;
use crate::play::Command::Pause;
use crate::play::Destination;
use crate::profile::GuidedPace;
use crate::testing::page::{Page, visit};

fn choose<'a>(page: &'a mut Page, mode: &Mode) -> &'a mut Page {
    page.go(Destination::Chosen(page.session.choice_of(mode)))
}

#[test]
fn play_without_sight_switched_on_and_off_leaves_every_mode_as_it_was() {
    for mode in Mode::all() {
        for (is_reloaded, is_chosen_meanwhile) in [(false, false), (true, false), (true, true)] {
            let mut page = visit("");
            if !is_chosen_meanwhile {
                choose(&mut page, mode);
            }
            page.session.start_guide();
            page.session.set_guide(Some(GuidedPace::Slow));
            if is_chosen_meanwhile {
                choose(&mut page, mode);
            }
            if is_reloaded {
                page = page.world.open("");
            }
            assert_eq!(page.game().setup().params().speed, Speed::Fixed(500), "{}", mode.id);
            page.session.set_guide(None);
            for page in [&page.world.open(""), &page] {
                assert_eq!(*page.game().setup().params(), mode.params(), "{}", mode.id);
            }
        }
    }
}

#[test]
fn the_game_that_the_switch_put_aside_comes_back_and_a_link_changes_no_choice() {
    let mut page = visit("size=12&speed=fast");
    let before = page.score(2).send(Pause).recording();
    page.session.start_guide();
    assert_eq!(page.world.open("").game().setup().params().speed, Speed::Step);
    page.session.set_guide(None);
    assert_eq!((page.recording(), page.best()), (before, 2));
    assert_eq!(page.session.preferences().choice(), Choice::first_visit());
}

#[test]
fn rivals_keep_the_skill_that_was_chosen_last() {
    let mut page = visit("");
    let mut easy = page.session.choice_of(&Mode::VERSUS[0]);
    easy.params.lineup.skill = Skill::Easy;
    choose(page.go(Destination::Chosen(easy)), &Mode::BASICS[0]);
    choose(&mut page, &Mode::VERSUS[1]);
    for mode in [&Mode::VERSUS[0], &Mode::VERSUS[2]] {
        assert_eq!(
            choose(&mut page.world.open(""), mode).game().setup().lineup().skill,
            Skill::Easy
        );
    }
    assert_eq!(
        choose(&mut visit("rivals=2&skill=hard"), &Mode::VERSUS[0]).game().setup().lineup().skill,
        Skill::Hard
    );
}
