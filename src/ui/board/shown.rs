//! What the board's two hand-made views, `Pieces` and `TipView`, have in common.

use crate::Cell;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, Node};

/// A view's one outer element, and whatever it keeps for its next rebuild.
pub struct Shown<Parts> {
    pub element: HtmlElement,
    pub parts: Parts,
}

impl<Parts> Mountable for Shown<Parts> {
    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        Dom::insert_node(parent, &self.element, marker);
    }

    fn unmount(&mut self) {
        self.element.remove();
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        Element::insert_before_this(&self.element, child)
    }

    fn elements(&self) -> Vec<Element> {
        vec![self.element.clone().into()]
    }
}

pub fn div(class: &str, parent: Option<&HtmlElement>) -> HtmlElement {
    let element = Dom::create_element("div", None);
    Dom::set_attribute(&element, "class", class);
    if let Some(parent) = parent {
        Dom::insert_node(parent, &element, None);
    }
    element.unchecked_into()
}

/// Sets the attributes that styles and page hooks go by.
pub fn label(element: &HtmlElement, class: &str, Cell { x, y }: Cell) {
    Dom::set_attribute(element, "class", class);
    Dom::set_attribute(element, "data-x", &x.to_string());
    Dom::set_attribute(element, "data-y", &y.to_string());
}
