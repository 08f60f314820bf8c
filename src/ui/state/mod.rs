//! What the whole page shares. Components read it through the hooks, and act through the `Controller`.

mod announcements;
mod arrivals;
mod audio;
mod controller;
mod drawer;
mod hooks;
mod inputs;
mod menu;
mod notices;

pub use announcements::Announcements;
pub use arrivals::{
    ArenaView, Arrivals, FlairView, Flourish, KindView, PathCode, Slot, Spot, View, Wait,
};
pub use audio::Audio;
pub use controller::Controller;
pub use drawer::{Drawer, OpenDrawer};
pub use hooks::{
    provide_summary, use_fruit, use_guided, use_preferences, use_session, use_summary,
};
pub use inputs::Inputs;
pub use menu::{MenuState, Page};
pub use notices::Notices;
