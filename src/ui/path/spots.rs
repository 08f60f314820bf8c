//! What goes in each spot. `later` loads this.

use leptos::prelude::*;

use super::category::CategoryChoice;
use super::daily::{DailyMedals, NextDaily};
use super::earned::Earned;
use super::friends::FriendsOnCard;
use super::goal::GoalButton;
use super::series::SeriesChoice;
use super::signature::Signature;
use crate::play::{goal_after, goal_on_return};
use crate::profile::Trail;
use crate::ui::board::{BoardState, TrailView};
use crate::ui::game::SplitList;
use crate::ui::state::{Spot, use_session};

pub fn view(spot: Spot) -> AnyView {
    match spot {
        Spot::Trail => view! { <WornTrail /> }.into_any(),
        Spot::Splits => view! { <SplitList /> }.into_any(),
        Spot::Earned => view! { <DailyMedals /> <Earned /> <FriendsOnCard /> }.into_any(),
        Spot::Signature => view! { <Signature /> }.into_any(),
        Spot::Goal => view! { <GoalButton action="next-goal" find=goal_after /> }.into_any(),
        Spot::Onward => view! {
            <NextDaily />
            <SeriesChoice />
            <CategoryChoice />
            <GoalButton action="comeback" find=goal_on_return />
        }
        .into_any(),
    }
}

#[component]
fn WornTrail() -> impl IntoView {
    let board: BoardState = expect_context();
    let is_worn = use_session(|session| session.preferences().trail != Trail::None);
    move || is_worn.get().then(|| view! { <TrailView snake=board.scene.snakes[0] /> })
}
