//! Pictures of medals, feats and things to wear.

use leptos::either::{Either, EitherOf3};
use leptos::prelude::*;

use crate::path::{Garment, Medal, Prize};
use crate::ui::sprite::{Icon, ModelFace};
use crate::ui::words::say;

#[component]
pub fn MedalDisc(medal: Medal, is_won: bool) -> impl IntoView {
    let metal: &str = medal.into();
    view! {
        <span
            class="medal"
            role="img"
            aria-label=say(medal.name())
            aria-hidden=(!is_won).then_some("true")
            data-metal=metal
            data-medal=is_won.then_some(metal)
        ></span>
    }
}

/// The player's snake in this hat, or this trail.
#[component]
pub fn Model(garment: Garment) -> impl IntoView {
    let (_, name) = garment.words();
    match garment {
        Garment::Hat(_) => Either::Left(view! {
            <span class="model" data-hat=name>
                <ModelFace />
            </span>
        }),
        Garment::Trail(_) => Either::Right(view! { <span class="model" data-trail=name></span> }),
    }
}

#[component]
pub fn PrizeArt(prize: Prize, is_won: bool) -> impl IntoView {
    match prize {
        Prize::Medal(_, medal) => EitherOf3::A(view! { <MedalDisc medal is_won /> }),
        Prize::Feat(_) => EitherOf3::B(view! {
            <span class="seal" class:won=is_won>
                <Icon href=if is_won { "#icon-tick" } else { "#icon-flag" } />
            </span>
        }),
        Prize::Wearable(wearable) => EitherOf3::C(view! { <Model garment=wearable.garment /> }),
    }
}
