//! Turns `syn`'s trees into ours.

mod blocks;
mod body;
mod calls;
mod control;
mod data;
mod exprs;
mod functions;
mod imports;
mod items;
mod mentions;
mod patterns;
mod types;

pub(super) use body::{BodyLowerer, BodyText};
pub(super) use calls::Position;
pub(super) use types::extern_path;

use super::attributes::Attributes;
use super::bridge::{Bridge, Lowers};
use super::limits::{self, Budget, Limit};
use super::{Generics, Path};
use crate::workspace::Span;

/// Lowers items and types.
pub(super) struct Lowerer {
    pub bridge: Bridge,
    depth: u32,
    /// While a function's parameters are lowered: its generics, which `impl Trait` adds to.
    anonymous: Option<Generics>,
    /// For [`super::Item::mentions`].
    mentions: Vec<(Path, super::Mentioned)>,
}

impl Lowerer {
    pub fn new(whole: Span, budget: Budget) -> Self {
        Self {
            bridge: Bridge::new(whole, budget),
            depth: 0,
            anonymous: None,
            mentions: Vec::new(),
        }
    }

    fn attributes(&mut self, written: &[syn::Attribute]) -> Attributes {
        Attributes::read(written, &mut self.bridge)
    }

    /// Goes one level down the tree, unless that is past the limit or the result is spoiled.
    fn descend(&mut self, near: Span) -> bool {
        if self.depth >= limits::TREE_DEPTH {
            self.bridge.fail(Limit::TreeDepth.at(near));
        }
        let may = self.bridge.error.is_none();
        self.depth += u32::from(may);
        may
    }

    fn ascend(&mut self) {
        self.depth -= 1;
    }
}

impl Lowers for Lowerer {
    fn bridge(&mut self) -> &mut Bridge {
        &mut self.bridge
    }
}
