//! Tells a comment from a string that looks like one.

use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};

/// The bytes of each literal and doc comment in `text`. Empty if it does not lex.
pub fn literal_ranges(text: &str) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let mut streams: Vec<TokenStream> = text.parse().into_iter().collect();
    while let Some(stream) = streams.pop() {
        for tree in stream {
            match tree {
                TokenTree::Group(group) => streams.push(group.stream()),
                TokenTree::Literal(literal) => ranges.push(literal.span().byte_range()),
                TokenTree::Ident(_) | TokenTree::Punct(_) => {}
            }
        }
    }
    ranges
}
