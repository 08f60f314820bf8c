//! Reads what `wasm-dis` prints, for what each function calls and may point to.

use std::collections::BTreeMap;

use crate::data::Data;

/// A constant that is given to one of these may be a function's place in the table. Any other small
/// one is a sum's or a comparison's.
const KEEPERS: [&str; 7] =
    ["(i32.store", "(call", "(call_indirect", "(local.set", "(local.tee", "(select", "(return"];

#[derive(Default)]
pub struct Function<'a> {
    pub lines: usize,
    pub calls: Vec<&'a str>,
    /// Numbers that may be places in the table, or addresses of data.
    pub pointers: Vec<usize>,
}

#[derive(Default)]
pub struct Listing<'a> {
    pub functions: BTreeMap<&'a str, Function<'a>>,
    pub exports: Vec<&'a str>,
    pub data: Data,
    /// The functions that are called through pointers, from place 1.
    table: Vec<&'a str>,
}

impl<'a> Listing<'a> {
    pub fn read(text: &'a str) -> Self {
        let (mut listing, mut current) = (Self::default(), "");
        // The first word of the latest line at each depth.
        let mut parents = Vec::new();
        for line in text.lines() {
            let mut names = line.split([' ', ')']).filter_map(|word| word.strip_prefix('$'));
            let Some(first) = line.split_whitespace().next() else { continue };
            parents.resize(line.len() - line.trim_start().len(), "");
            match first {
                "(func" => current = names.next().unwrap_or_default(),
                "(export" => listing.exports.extend(names),
                "(elem" => listing.table.extend(names.skip(2)),
                "(data" => listing.data.add(constant(line).unwrap_or_default(), line),
                _ if !current.is_empty() => {
                    let is_kept = parents.last().is_some_and(|parent| KEEPERS.contains(parent));
                    let pointer = constant(line).filter(|&it| is_kept || listing.data.holds(it));
                    let function = listing.functions.entry(current).or_default();
                    function.lines += 1;
                    function.calls.extend(names.next().filter(|_| first == "(call"));
                    function.pointers.extend(pointer);
                }
                _ => {}
            }
            parents.push(first);
        }
        listing.data.cut_at(listing.functions.values().flat_map(|it| it.pointers.clone()));
        listing
    }

    pub fn function_at(&self, place: usize) -> Option<&'a str> {
        self.table.get(place.checked_sub(1)?).copied()
    }
}

fn constant(line: &str) -> Option<usize> {
    line.split_once("(i32.const ")?.1.split_once(')')?.0.parse().ok()
}
