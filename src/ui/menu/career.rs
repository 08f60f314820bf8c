//! The player's career, which several pages read.

use leptos::prelude::*;

use crate::path::Career;
use crate::ui::state::use_session;

pub fn provide_career() {
    provide_context(use_session(|session| Career::of(session.store().profile())));
}

pub fn use_career() -> Memo<Career> {
    expect_context()
}
