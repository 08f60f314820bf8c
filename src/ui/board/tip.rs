//! The head and the tail: the only parts of the snake that glide.
//!
//! The `.segment` itself jumps from cell to cell. The browser animates what is inside it from the
//! last cell to this one, so no script runs between steps. It implements `Render` itself so that one
//! effect both moves the element and restarts its animations.

use crate::Direction;
use crate::engine::Segment;
use leptos::prelude::*;

use super::shown::{Shown, div, label};
use crate::browser::Animation;
use crate::ui::built::Built;
use crate::ui::live::patched;

/// Everything is drawn heading right, and turned by the style sheet.
const STRETCH: &str = r#"{"transform":["scaleX(0)","scaleX(1)"]}"#;
const SHRINK: &str = r#"{"transform":["scaleX(1)","scaleX(0)"]}"#;
/// A twin shows only while it glides.
const APPEAR: &str = r#"{"opacity":[1,1]}"#;

#[derive(Clone, Copy)]
pub enum Role {
    Head,
    HeadTwin,
    Tail,
    TailTwin,
}

impl Role {
    const fn class(self) -> &'static str {
        ["segment head", "twin", "segment tail", "twin tail"][self as usize]
    }
}

/// One direction as seen from another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Ahead,
    Left,
    Right,
}

impl Side {
    const ALL: [Self; 3] = [Self::Ahead, Self::Left, Self::Right];

    const fn of(other: Direction, own: Direction) -> Self {
        match (4 + other as u8 - own as u8) % 4 {
            1 => Self::Right,
            3 => Self::Left,
            _ => Self::Ahead,
        }
    }

    const fn name(self) -> &'static str {
        ["ahead", "left", "right"][self as usize]
    }

    /// In from the cell behind, swinging round from this side in the first half.
    fn slide(self) -> String {
        let angle = ["0deg", "-90deg", "90deg"][self as usize];
        format!(
            r#"{{"transform":["translate(-100%)rotate({angle})","translate(-50%)rotate(0)","none"]}}"#
        )
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Glide {
    /// The way it came into the cell before.
    pub after: Direction,
    pub duration_ms: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tip {
    pub segment: Segment,
    /// Its place in the order the head laid segments.
    pub number: u32,
    /// From the cell before; without one, it jumps.
    pub glide: Option<Glide>,
    /// It differs from the way in only for a head that turned into what killed it.
    pub faces: Direction,
    /// The way the body goes on, if that is over an edge or into a portal.
    pub leaps: Option<Direction>,
    /// A snake of one cell has no neck.
    pub is_alone: bool,
}

impl Tip {
    fn classes(self, role: Role) -> String {
        let entered = self.segment.entered;
        let (goes, leaps) = (entered.name(), self.leaps.map_or("nowhere", Direction::name));
        let faces = Side::of(self.faces, entered).name();
        let body = if self.is_alone { "alone" } else { "joined" };
        format!("{} tip goes-{goes} leaps-{leaps} faces-{faces} {body}", role.class())
    }
}

#[component]
pub fn TipView(role: Role, tip: RwSignal<Option<Tip>>) -> Built {
    patched(move || Wanted { role, tip: tip.get() })
}

struct Wanted {
    role: Role,
    tip: Option<Tip>,
}

struct Animations {
    /// The bar that joins the tip to the body.
    link: Animation,
    /// One for each side that the face can swing round from.
    face: [Animation; Side::ALL.len()],
    appear: Option<Animation>,
}

impl Render for Wanted {
    type State = Shown<Animations>;

    fn build(self) -> Self::State {
        let element = div("", None);
        let aim = div("aim", Some(&element));
        let (link, face) = (div("link", Some(&aim)), div("face", Some(&aim)));
        let is_tail = matches!(self.role, Role::Tail | Role::TailTwin);
        let is_twin = matches!(self.role, Role::HeadTwin | Role::TailTwin);
        let parts = Animations {
            link: Animation::new(&link, if is_tail { SHRINK } else { STRETCH }),
            face: Side::ALL.map(|side| Animation::new(&face, &side.slide())),
            appear: is_twin.then(|| Animation::new(&element, APPEAR)),
        };
        let mut shown = Shown { element, parts };
        self.rebuild(&mut shown);
        shown
    }

    fn rebuild(self, Shown { element, parts }: &mut Self::State) {
        let Some(tip) = self.tip else { return Dom::set_attribute(element, "class", "absent") };
        let cell = tip.segment.cell;
        label(element, &tip.classes(self.role), cell);
        // A translation needs no layout. A twin beyond the top or left edge is at -1.
        let place = format!("{}00% {}00%", cell.x.cast_signed(), cell.y.cast_signed());
        let _ = web_sys::HtmlElement::style(element).set_property("translate", &place);
        parts.play(tip);
    }
}

impl Animations {
    fn play(&mut self, Tip { glide, segment, .. }: Tip) {
        let play = |animation: &mut Animation, glide: Option<Glide>| match glide {
            Some(glide) => animation.restart(glide.duration_ms),
            None => animation.stop(),
        };
        play(&mut self.link, glide);
        if let Some(appear) = &mut self.appear {
            play(appear, glide);
        }
        for (animation, side) in self.face.iter_mut().zip(Side::ALL) {
            play(animation, glide.filter(|glide| Side::of(glide.after, segment.entered) == side));
        }
    }
}
