//! Everything on the board but the snakes.

use leptos::prelude::*;

use super::BoardState;
use super::batches::{CELLS_PER_BATCH, PIECES_PER_BATCH, use_in_batches};
use super::rows::{Row, Rows};
use super::tile::Tile;
use crate::engine::{Cell, Countdown, Piece, PieceKind, Role, Sides};
use crate::journey::Hint;
use crate::ui::button::Sprite;
use crate::ui::controller::Controller;
use crate::ui::hooks::{owned_memo, use_fruit, use_session};

/// What twists put down for a while.
#[component]
pub fn Pieces(rows: Rows) -> impl IntoView {
    let has_any = owned_memo(move || !rows.list.read().is_empty());
    view! {
        <Show when=move || has_any.get()>
            <PieceList rows />
        </Show>
    }
}

#[component]
#[inline(never)]
fn PieceList(rows: Rows) -> AnyView {
    let list = use_in_batches(PIECES_PER_BATCH, move || rows.list.get());
    let piece = |row: Row| {
        let kind = row.piece.get_untracked().0.kind;
        view! {
            <LoosePiece row attr:data-kind=kind.name>
                <Drawing kind />
            </LoosePiece>
        }
    };
    view! { <For each=move || list.get() key=|row| row.key children=piece /> }.into_any()
}

/// Its countdown reaches the styles as `--left`, in percent.
#[component]
pub fn LoosePiece(row: Row, children: Children) -> impl IntoView {
    let shown = RwSignal::from(row.piece);
    let piece = move || shown.get().0;
    let (Piece { kind, .. }, glide_ms) = shown.get_untracked();
    let sides = move || {
        let sides = Some(piece().sides).filter(|&sides| sides != Sides::ALL)?;
        Some(sides.iter().map(|side| side.name()).collect::<Vec<_>>().join(" "))
    };
    let percent_left =
        move || piece().countdown.map(Countdown::percent_left).map(|it| it.to_string());
    view! {
        <div
            class=format!("piece {}", kind.name)
            class:sprouting=glide_ms.is_some() && kind.role.takes_room()
            data-x=move || piece().cell.x
            data-y=move || piece().cell.y
            data-sides=sides
            style:translate=move || {
                let Cell { x, y } = piece().cell;
                format!("{x}00% {y}00%")
            }
            style=("--step-ms", move || shown.get().1.unwrap_or(0).to_string())
            style=("--left", percent_left)
        >
            {children()}
        </div>
    }
}

#[component]
fn Drawing(kind: &'static PieceKind) -> impl IntoView {
    view! {
        <svg class="drawing" viewBox="0 0 100 100" aria-hidden="true">
            <use_ href=format!("#piece-{}", kind.name) />
        </svg>
    }
}

/// The latest food, which lingers while the head glides onto it, and then pops.
#[component]
pub fn LastBite() -> impl IntoView {
    let board: BoardState = expect_context();
    let bite = owned_memo(move || board.bite.get());
    let fruit = use_fruit();
    view! {
        <For each=move || bite.get() key=|bite| bite.number let(bite)>
            <Tile
                class="bite"
                cell=bite.cell
                {..}
                style=("--step-ms", bite.duration_ms.to_string())
            >
                <Sprite href=fruit />
            </Tile>
        </For>
    }
}

/// There can be thousands, so the styles alone draw them. To the page hooks, a solid one is a `.wall`.
#[component]
#[inline(never)]
pub fn Fixtures(
    fixtures: RwSignal<Vec<Piece>>,
    /// The solid ones go under the snakes, whose heads are wider than a cell, and the rest over them.
    are_solid: bool,
) -> AnyView {
    let fixtures = use_in_batches(CELLS_PER_BATCH, move || {
        let mut fixtures = fixtures.get();
        fixtures.retain(|piece| (piece.kind.role == Role::Solid) == are_solid);
        fixtures
    });
    let class = |kind: &PieceKind| match (kind.role, kind.name) {
        (Role::Solid, name) if name != "wall" => format!("wall {name}"),
        (_, name) => name.to_owned(),
    };
    let tile = move |Piece { kind, cell, pair, .. }| {
        let pair = (pair > 0).then_some(pair);
        view! { <Tile class=class(kind) cell attr:data-kind=kind.name attr:data-pair=pair /> }
    };
    view! {
        <div class="layer fixtures">
            <For each=move || fixtures.get() key=|piece| (piece.cell, piece.pair) children=tile />
        </div>
    }
    .into_any()
}

/// On the cell that a hint points to.
#[component]
pub fn HintMark() -> impl IntoView {
    let target = use_session(|session| {
        let Hint::Go(way) = session.round().hint()? else { return None };
        Some((session.round().game().scene().landing(Some(way)).ok()?, way))
    });
    move || {
        target.get().map(|(cell, way)| {
            view! {
                <Tile class=format!("hinted {}", way.name()) cell>
                    <Sprite href="#icon-arrow" class="icon" />
                </Tile>
            }
        })
    }
}

/// The way that the autopilot means to go.
#[component]
pub fn PlannedPath() -> impl IntoView {
    let board: BoardState = expect_context();
    let session = expect_context::<Controller>().session();
    let path = owned_memo(move || {
        if !board.shows_path.get() {
            return Vec::new();
        }
        board.steps.track();
        session.read().round().planned_path()
    });
    move || path.get().into_iter().map(|cell| view! { <Tile class="path" cell /> }).collect_view()
}
