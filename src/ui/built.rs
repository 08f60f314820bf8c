//! A lighter `AnyView`, for an app that renders only in the browser.
//!
//! `into_any()` keeps the code to patch a view in place, and for every view type that is about as
//! much again as the code to build it. Here a view that must change is replaced instead, which
//! keeps that code out of the download. Whatever changes often is a reactive text or attribute.

use leptos::attr::any_attribute::AnyAttribute;
use leptos::prelude::*;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::view::{Position, PositionState};
use send_wrapper::SendWrapper;
use web_sys::{Element, Node};

/// DOM nodes that are ready to mount, with the effects that keep them up to date.
pub struct Built(SendWrapper<Box<dyn Mountable>>);

pub trait IntoBuilt: Render<State: 'static> {
    fn built(self) -> Built {
        Built(SendWrapper::new(Box::new(self.build())))
    }
}

impl<View: Render<State: 'static>> IntoBuilt for View {}

/// Lets a component take `children: Built`.
impl<F: FnOnce() -> View, View: IntoBuilt> ToChildren<F> for Built {
    fn to_children(children: F) -> Self {
        children().built()
    }
}

impl Render for Built {
    type State = Self;

    fn build(self) -> Self {
        self
    }

    fn rebuild(mut self, old: &mut Self) {
        old.insert_before_this(&mut self);
        old.unmount();
        *old = self;
    }
}

impl Mountable for Built {
    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.0.mount(parent, marker);
    }

    fn unmount(&mut self) {
        self.0.unmount();
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.0.insert_before_this(child)
    }

    /// Only attribute spreading asks, and a built view takes no more attributes.
    fn elements(&self) -> Vec<Element> {
        Vec::new()
    }
}

leptos::tachys::no_attrs!(Built);

/// `view!` asks for this trait, but only a server would call it.
impl RenderHtml for Built {
    type AsyncOutput = Self;
    type Owned = Self;
    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        _: &mut String,
        _: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Self {
        self
    }

    fn into_owned(self) -> Self {
        self
    }
}
