//! The theme, the snake and the fruit, each chosen from pictures.

use leptos::prelude::*;

use super::preference::{Choice, use_choices};
use crate::engine::Demo;
use crate::profile::{Fruit, Skin, Theme};
use crate::text::Text;
use crate::ui::board::Picture;
use crate::ui::form::{Group, Radio};
use crate::ui::sprite::Sprite;
use crate::ui::state::use_fruit;
use crate::ui::words::say;

const THEMES: &[(Theme, Text)] = &[
    (Theme::System, Text::Automatic),
    (Theme::Light, Text::Meadow),
    (Theme::Dark, Text::Night),
    (Theme::Beach, Text::Beach),
    (Theme::Desert, Text::Desert),
    (Theme::Snow, Text::Snow),
    (Theme::Blossom, Text::Blossom),
    (Theme::Candy, Text::Candy),
    (Theme::Reef, Text::Reef),
    (Theme::Volcano, Text::Volcano),
    (Theme::Space, Text::Space),
    (Theme::City, Text::City),
    (Theme::Lcd, Text::Lcd),
    (Theme::Contrast, Text::Contrast),
];
const SKINS: &[(Skin, Text)] = &[
    (Skin::Auto, Text::Automatic),
    (Skin::Green, Text::Green),
    (Skin::Lime, Text::Lime),
    (Skin::Teal, Text::Teal),
    (Skin::Ice, Text::Ice),
    (Skin::Blue, Text::Blue),
    (Skin::Purple, Text::Purple),
    (Skin::Pink, Text::Pink),
    (Skin::Coral, Text::Coral),
    (Skin::Tiger, Text::Tiger),
    (Skin::Bee, Text::Bee),
    (Skin::Cocoa, Text::Cocoa),
    (Skin::Zebra, Text::Zebra),
];
const FRUITS: &[(Fruit, Text)] = &[
    (Fruit::Apple, Text::Apple),
    (Fruit::Cherries, Text::Cherries),
    (Fruit::Strawberry, Text::Strawberry),
    (Fruit::Orange, Text::Orange),
    (Fruit::Grapes, Text::Grapes),
    (Fruit::Melon, Text::Melon),
];

const SAMPLE: Demo = Demo { query: "size=4&length=6", seed: 23, moves: "" };

#[component]
pub fn Looks() -> impl IntoView {
    let fruit = use_fruit();
    let sample = move |palette: Option<&'static str>, skin: Option<&'static str>| {
        view! {
            <span class="sample" data-palette=palette data-skin=skin>
                <Picture game=SAMPLE.game() fruit />
            </span>
        }
        .into_any()
    };
    let themes = use_choices(|all| &mut all.theme, THEMES, Theme::into);
    let themes = themes.into_iter().map(|it| (it.clone(), sample(Some(it.value), None)));
    let skins = use_choices(|all| &mut all.skin, SKINS, Skin::into);
    let skins = skins.into_iter().map(|it| (it.clone(), sample(None, Some(it.value))));
    let sprites = FRUITS.iter().map(|(fruit, _)| {
        view! {
            <span class="sample">
                <Sprite href=fruit.sprite() />
            </span>
        }
        .into_any()
    });
    let fruits = use_choices(|all| &mut all.fruit, FRUITS, Fruit::into).into_iter().zip(sprites);
    view! {
        <Swatches name="theme" label=Text::Theme class="swatches places" options=themes.collect() />
        <Swatches name="skin" label=Text::Skin class="swatches" options=skins.collect() />
        <Swatches name="fruit" label=Text::Fruit class="swatches fruits" options=fruits.collect() />
    }
}

#[component]
fn Swatches(
    name: &'static str,
    label: Text,
    class: &'static str,
    /// Each with its picture.
    options: Vec<(Choice, AnyView)>,
) -> impl IntoView {
    let swatch = move |(Choice { value, label, checked, on_pick }, picture)| {
        view! {
            <Radio name value checked on_pick>
                {picture}
                {say(label)}
            </Radio>
        }
    };
    view! { <Group label class>{options.into_iter().map(swatch).collect_view()}</Group> }
}
