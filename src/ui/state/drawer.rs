//! What is open below the editor's map. Back closes that first.

use crate::ui::reactive::LastingSignal;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drawer {
    Rules,
    Maps,
    Text,
    Link,
}

#[derive(Clone, Copy, Default)]
pub struct OpenDrawer(pub LastingSignal<Option<Drawer>>);
