//! Reads a list a piece at a time, and the lists within it apart, so that each shape is short, and
//! most are parsed only once.

use std::any::Any;
use std::cell::RefCell;
use std::hash::BuildHasher;
use std::ops::Range;
use std::rc::Rc;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;
use syn::parse::{ParseStream, Parser};

use super::grammar::{Grammar, Trees};
use super::outline::{Holes, Outliner};
use super::shape::{Symbol, stream};
use super::{ABSOLUTE, Bridge};
use crate::syntax::rewrite;
use crate::syntax::tokens::Token;

/// A thread that has met this many shapes starts afresh.
const MAX_SHAPES: usize = 50_000;

/// The tree of a longer shape is kept only from its second time on.
const SHORT: usize = 8;

/// Some elements of a list.
#[derive(Clone)]
pub(super) struct Piece {
    pub elements: Rc<dyn Any>,
    /// Where their tokens start in the table.
    pub base: usize,
}

/// What `syn` makes of a shape.
enum Reading {
    Invalid,
    Valid {
        elements: Rc<dyn Any>,
        /// Each by its place among the tokens.
        holes: Box<[(usize, Grammar)]>,
    },
    /// For each hole, whether it holds a list. The others are part of a type or a pattern.
    TooHollow(Rc<[bool]>),
}

struct Known {
    hash: u64,
    grammar: Grammar,
    shape: Box<[Symbol]>,
    reading: Option<Reading>,
}

#[derive(Default)]
struct Reader {
    known: HashTable<Known>,
    shape: Vec<Symbol>,
    /// The holes that are still to be read, by their places in the table.
    waiting: Vec<(usize, Grammar)>,
}

impl Bridge {
    /// None if it cannot be cut up, or some piece does not parse. The caller then has to forget what was entered.
    pub(super) fn read_in_pieces(
        &mut self,
        tokens: &[Token],
        grammar: Grammar,
    ) -> Option<Range<u32>> {
        thread_local! {
            static READER: RefCell<Reader> = RefCell::default();
        }
        READER.with_borrow_mut(|reader| {
            reader.waiting.clear();
            let outermost = reader.list(self, tokens, grammar)?;
            while let Some((hole, grammar)) = reader.waiting.pop() {
                let pieces = reader.list(self, &self.table[hole].content()?, grammar)?;
                self.contents.resize(self.table.len(), 0..0);
                self.contents[hole] = pieces;
            }
            Some(outermost)
        })
    }
}

impl Reader {
    /// It has at least one piece.
    fn list(
        &mut self,
        bridge: &mut Bridge,
        tokens: &[Token],
        grammar: Grammar,
    ) -> Option<Range<u32>> {
        let (first, tokens) = (bridge.pieces.len() as u32, rewrite::for_parser(tokens));
        let mut rest = Some(&tokens[..]).filter(|tokens| grammar.can_cut(tokens))?;
        loop {
            let mut len = grammar.first_len(rest);
            // A comma may be one of `|a, b|` or `<A, B>`. Doubling keeps the work linear.
            let mut more = 1;
            while !self.piece(bridge, &rest[..len], grammar, Holes::All) {
                if len == rest.len() {
                    return None;
                }
                (0..more).for_each(|_| len += grammar.first_len(&rest[len..]));
                more *= 2;
            }
            rest = &rest[len..];
            if rest.is_empty() {
                return Some(first..bridge.pieces.len() as u32);
            }
        }
    }

    /// Adds the piece to `bridge` if it parses.
    fn piece(
        &mut self,
        bridge: &mut Bridge,
        tokens: &[Token],
        grammar: Grammar,
        holes: Holes<'_>,
    ) -> bool {
        let (base, may_open) = (bridge.table.len(), matches!(holes, Holes::All));
        self.shape.clear();
        let mut outliner = Outliner {
            table: &mut bridge.table,
            shape: &mut self.shape,
            holes,
            adds_dyn: false,
        };
        outliner.level(tokens, false);
        let rare;
        let reading = match remembered(&mut self.known, &self.shape, grammar) {
            Some(reading) => reading,
            None => {
                rare = Reading::of(&self.shape, grammar, ABSOLUTE + base);
                &rare
            }
        };
        match reading {
            Reading::Valid { elements, holes } => {
                let elements = Rc::clone(elements);
                bridge.pieces.push(Piece { elements, base });
                let holes = holes.iter().map(|&(at, grammar)| (base + at, grammar));
                self.waiting.extend(holes);
                true
            }
            Reading::TooHollow(are_lists) if may_open => {
                let are_lists = Rc::clone(are_lists);
                bridge.table.truncate(base);
                self.piece(bridge, tokens, grammar, Holes::Some(are_lists.iter()))
            }
            _ => {
                bridge.table.truncate(base);
                false
            }
        }
    }
}

/// None for a shape that is unlikely to come again, and so not worth the memory of its tree.
fn remembered<'k>(
    known: &'k mut HashTable<Known>,
    shape: &[Symbol],
    grammar: Grammar,
) -> Option<&'k Reading> {
    if shape.len() >= ABSOLUTE {
        return None;
    }
    if known.len() >= MAX_SHAPES {
        known.clear();
    }
    let hash = FxBuildHasher.hash_one((grammar, shape));
    let is_it = |it: &Known| it.hash == hash && it.grammar == grammar && *it.shape == *shape;
    let entry = known.entry(hash, is_it, |it| it.hash);
    let is_likely = shape.len() <= SHORT || matches!(entry, Entry::Occupied(_));
    let entry = entry.or_insert_with(|| Known {
        hash,
        grammar,
        shape: shape.into(),
        reading: None,
    });
    let reading = &mut entry.into_mut().reading;
    is_likely.then(|| &*reading.get_or_insert_with(|| Reading::of(shape, grammar, 1)))
}

impl Reading {
    /// The tags are numbered from `first`.
    fn of(shape: &[Symbol], grammar: Grammar, first: usize) -> Self {
        let parser = |input: ParseStream| grammar.parse(input);
        let Ok(Trees {
            elements,
            mut lists,
        }) = parser.parse2(stream(shape, first))
        else {
            return Self::Invalid;
        };
        lists.sort_unstable_by_key(|&(number, _)| number);
        let tokens = shape.iter().filter(|&&symbol| symbol != Symbol::Close);
        let holes = tokens
            .enumerate()
            .filter(|(_, it)| matches!(it, Symbol::Hole(_)));
        let holes = holes.map(|(at, _)| {
            let list = lists.binary_search_by_key(&(first + at), |&(number, _)| number);
            list.ok().map(|list| (at, lists[list].1))
        });
        match holes.clone().collect() {
            Some(holes) => Self::Valid { elements, holes },
            None => Self::TooHollow(holes.map(|hole| hole.is_some()).collect()),
        }
    }
}
