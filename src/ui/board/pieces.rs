//! Everything on the board but the snakes.

use leptos::prelude::*;

use super::rows::{Row, Rows};
use super::tile::Tile;
use crate::engine::{Cell, Countdown, Piece, PieceKind, Role, Sides};
use crate::ui::reactive::{CELLS_PER_BATCH, LastingSignal, PIECES_PER_BATCH, use_in_batches};

/// More walls than this are drawn flat, since each drawing takes its own time to paint.
const MOST_DETAILED: usize = 600;

/// What twists put down for a while.
#[component]
pub fn Pieces(rows: Rows) -> impl IntoView {
    let has_any = rows.list.follow(|list| !list.is_empty());
    let draw = Callback::new(|row: Row| {
        let kind = row.piece.get_untracked().0.kind;
        view! {
            <LoosePiece row attr:data-kind=kind.name>
                <Drawing kind />
            </LoosePiece>
        }
        .into_any()
    });
    view! {
        <Show when=move || has_any.get()>
            <RowList rows draw />
        </Show>
    }
}

/// Of things that can move. Each `<For>` in the source is compiled apart, so they share this one.
#[component]
pub fn RowList(rows: Rows, draw: Callback<Row, AnyView>) -> impl IntoView {
    let list = use_in_batches(PIECES_PER_BATCH, rows.list.follow(Clone::clone));
    view! { <For each=move || list.get() key=|row| row.key children=move |row| draw.run(row) /> }
}

/// The same for things that stay on their cells.
#[component]
pub fn TileList(pieces: Memo<Vec<Piece>>, draw: fn(Piece) -> AnyView) -> impl IntoView {
    let list = use_in_batches(CELLS_PER_BATCH, pieces);
    view! { <For each=move || list.get() key=|piece| (piece.cell, piece.pair) children=draw /> }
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
            data-set=move || Some(piece().pair).filter(|&pair| pair > 0)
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

/// There can be thousands, so the styles alone draw them. To the page hooks, a solid one is a `.wall`.
#[component]
pub fn Fixtures(
    fixtures: LastingSignal<Vec<Piece>>,
    /// The solid ones go under the snakes, whose heads are wider than a cell, and the rest over them.
    are_solid: bool,
) -> impl IntoView {
    let is_wanted = move |piece: &Piece| (piece.kind.role == Role::Solid) == are_solid;
    let fixtures = fixtures.follow(move |all| all.iter().copied().filter(is_wanted).collect());
    let tile = |Piece { kind, cell, pair, .. }| {
        let class = match (kind.role, kind.name) {
            (Role::Solid, name) if name != "wall" => format!("wall {name}"),
            (_, name) => name.to_owned(),
        };
        let pair = (pair > 0).then_some(pair);
        view! { <Tile class cell attr:data-kind=kind.name attr:data-pair=pair /> }.into_any()
    };
    view! {
        <div class="layer fixtures" class:crowded=move || { fixtures.read().len() > MOST_DETAILED }>
            <TileList pieces=fixtures draw=tile />
        </div>
    }
}
