//! The foods or the pieces on show. Each keeps its element for as long as it lasts, so that it can
//! slide when it moves.

use leptos::prelude::*;

use crate::engine::Piece;
use crate::ui::reactive::LastingSignal;

/// Whatever is further than this from where it was is another of its kind.
const LONGEST_SLIDE: u8 = 2;

#[derive(Clone, Copy, Default)]
pub struct Rows {
    pub list: LastingSignal<Vec<Row>>,
    made: StoredValue<u32>,
}

#[derive(Clone, PartialEq)]
pub struct Row {
    pub key: u32,
    /// With how long it takes to slide there, if it does.
    pub piece: ArcRwSignal<(Piece, Option<u32>)>,
}

impl Rows {
    pub fn clear(self) {
        self.list.update(Vec::clear);
    }

    /// Shows just these, and touches only those that changed.
    pub fn show(self, pieces: &[Piece], may_move: bool, glide_ms: Option<u32>) {
        let mut rows = self.list.peek(Clone::clone);
        let mut unshown = pieces.to_vec();
        let mut stale = Vec::new();
        for row in &rows {
            let (shown, _) = row.piece.get_untracked();
            match unshown.iter().position(|&piece| piece == shown) {
                Some(index) => _ = unshown.remove(index),
                None => stale.push((row.clone(), shown)),
            }
        }
        // One that changed where it stood must not take the row of a neighbour.
        let is_where_it_was = |piece: &Piece| {
            stale.iter().any(|(_, shown)| (shown.kind, shown.cell) == (piece.kind, piece.cell))
        };
        let (stayed, others): (Vec<_>, Vec<_>) = unshown.into_iter().partition(is_where_it_was);
        let slide = if may_move { LONGEST_SLIDE } else { 0 };
        let stayed = stayed.into_iter().map(|piece| (piece, 0));
        for (piece, reach) in stayed.chain(others.into_iter().map(|piece| (piece, slide))) {
            let is_same = |(_, shown): &(Row, Piece)| {
                shown.kind == piece.kind && shown.cell.distance(piece.cell) <= reach
            };
            if let Some(index) = stale.iter().position(is_same) {
                stale.remove(index).0.piece.set((piece, glide_ms));
            } else {
                *self.made.write_value() += 1;
                let piece = ArcRwSignal::new((piece, glide_ms));
                rows.push(Row { key: self.made.get_value(), piece });
            }
        }
        rows.retain(|row| stale.iter().all(|(gone, _)| gone.key != row.key));
        self.list.set(rows);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Cell;
    use crate::engine::twists::keys::KEY;

    fn keys_after(rows: Rows, columns: &[u8], may_move: bool) -> Vec<(u32, u8)> {
        let pieces: Vec<_> = columns.iter().map(|&x| KEY.at(Cell { x, y: 0 })).collect();
        rows.show(&pieces, may_move, None);
        rows.list.peek(Clone::clone).iter().map(|row| (row.key, row.piece.get().0.cell.x)).collect()
    }

    #[test]
    fn a_piece_keeps_its_row_through_a_short_move_alone() {
        let rows = Rows::default();
        assert_eq!(keys_after(rows, &[0, 1], true), [(1, 0), (2, 1)]);
        assert_eq!(keys_after(rows, &[2, 0], true), [(1, 0), (2, 2)]);
        assert_eq!(keys_after(rows, &[0, 9], true), [(1, 0), (3, 9)]);
        assert_eq!(keys_after(rows, &[1], false), [(4, 1)]);
    }

    #[test]
    fn a_piece_that_ages_beside_one_that_goes_keeps_its_own_row() {
        let rows = Rows::default();
        keys_after(rows, &[0, 1], true);
        rows.show(&[KEY.at(Cell { x: 1, y: 0 }).with_countdown(1, 2)], true, None);
        assert_eq!(keys_after(rows, &[1], true), [(2, 1)]);
    }
}
