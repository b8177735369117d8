//! The elements of a list, for lowering. They may be shared with other lists of the same shape, so
//! their tags mean something only together with a place.

use std::ops::Range;
use std::rc::Rc;

use proc_macro2::extra::DelimSpan;
use smallvec::SmallVec;
use syn::parse::ParseStream;

use super::{Bridge, Grammar, Piece};
use crate::syntax::SyntaxError;
use crate::syntax::tokens::Token;

pub(in crate::syntax) struct List<'a, T> {
    /// Those that `syn` read with what is around them.
    inline: Vec<Placed<'a, T>>,
    pieces: SmallVec<[(Rc<Vec<T>>, usize); 4]>,
}

/// A tree that can be lowered with [`Lowers::on`].
pub(in crate::syntax) struct Placed<'a, T> {
    pub tree: &'a T,
    base: usize,
}

impl<T: 'static> List<'_, T> {
    fn of(pieces: &[Piece]) -> Self {
        let typed = |piece: &Piece| {
            let elements = Rc::clone(&piece.elements).downcast();
            (elements.expect("a grammar has one type"), piece.base)
        };
        Self {
            inline: Vec::new(),
            pieces: pieces.iter().map(typed).collect(),
        }
    }

    pub fn len(&self) -> usize {
        self.inline.len() + self.pieces.iter().map(|it| it.0.len()).sum::<usize>()
    }

    pub fn iter(&self) -> impl Iterator<Item = Placed<'_, T>> {
        let of_pieces = (self.pieces.iter())
            .flat_map(|&(ref trees, base)| trees.iter().map(move |tree| Placed { tree, base }));
        self.inline.iter().copied().chain(of_pieces)
    }
}

impl<T> Clone for Placed<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Placed<'_, T> {}

impl Bridge {
    /// `T` is the type of the grammar's elements.
    pub fn list<T: 'static>(
        &mut self,
        tokens: &[Token],
        grammar: Grammar,
    ) -> Result<List<'static, T>, SyntaxError> {
        self.admit(tokens)?;
        let mark = self.mark();
        if let Some(pieces) = self.read_in_pieces(tokens, grammar) {
            self.charge(mark, tokens);
            return Ok(List::of(self.pieces_in(&pieces)));
        }
        // Read whole, it gives the right message, or turns out to be valid after all.
        self.forget(mark);
        let trees = self.parse(tokens, |input: ParseStream| grammar.parse(input))?;
        Ok(List::of(&[Piece {
            elements: trees.elements,
            base: 0,
        }]))
    }

    /// The elements of a group. `inline` has them unless the group was read apart.
    pub fn inside<'a, T: 'static>(
        &self,
        group: &DelimSpan,
        inline: impl IntoIterator<Item = &'a T>,
    ) -> List<'a, T> {
        let pieces = self.contents.get(self.index_of(group.join()));
        if let Some(pieces) = pieces.filter(|pieces| !pieces.is_empty()) {
            return List::of(self.pieces_in(pieces));
        }
        let base = self.base;
        List {
            inline: (inline.into_iter().map(|tree| Placed { tree, base })).collect(),
            pieces: SmallVec::new(),
        }
    }

    fn pieces_in(&self, range: &Range<u32>) -> &[Piece] {
        &self.pieces[range.start as usize..range.end as usize]
    }
}

pub(in crate::syntax) trait Lowers: Sized {
    fn bridge(&mut self) -> &mut Bridge;

    /// Within `lower`, the tags of other trees mean nothing.
    fn on<T, R>(&mut self, placed: Placed<'_, T>, lower: impl FnOnce(&mut Self, &T) -> R) -> R {
        let outer = std::mem::replace(&mut self.bridge().base, placed.base);
        let lowered = lower(self, placed.tree);
        self.bridge().base = outer;
        lowered
    }

    /// What `lower` makes of the elements.
    fn each<T: 'static, R>(
        &mut self,
        list: &List<'_, T>,
        mut lower: impl FnMut(&mut Self, &T) -> Option<R>,
    ) -> Vec<R> {
        let mut lowered = Vec::with_capacity(list.len());
        list.iter()
            .for_each(|placed| lowered.extend(self.on(placed, &mut lower)));
        lowered
    }

    /// As [`Self::each`], for [what is in a group](Bridge::inside).
    fn each_inside<'a, T: 'static, R>(
        &mut self,
        group: &DelimSpan,
        inline: impl IntoIterator<Item = &'a T>,
        lower: impl FnMut(&mut Self, &T) -> Option<R>,
    ) -> Vec<R> {
        let list = self.bridge().inside(group, inline);
        self.each(&list, lower)
    }
}
