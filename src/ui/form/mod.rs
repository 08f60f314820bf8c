//! Controls for a game's parameters, which the menu and the editor share.

mod controls;
mod params;
mod values;

pub use controls::{Fold, Group, Radio, Switch, TextField};
pub use params::{
    ExactSpeed, ParamChoices, ParamNumber, ParamSwitch, RIVALS, SKILLS, SPEEDS, TwistControl,
    TwistSwitch,
};
pub use values::GameForm;
