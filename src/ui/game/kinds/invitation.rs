//! The way back from a challenge. Its card has the rest.

use leptos::prelude::*;

use crate::play::KindSummary;
use crate::ui::game::leave::LeaveButton;
use crate::ui::state::Slot;

pub fn view(slot: Slot, kind: KindSummary) -> Option<AnyView> {
    let is_ours = matches!((slot, kind), (Slot::Controls, KindSummary::Invitation { .. }));
    is_ours.then(|| view! { <LeaveButton /> }.into_any())
}
