//! Finds the branch at which a path gives up the call that is due.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Solver;
use super::blocks::Walk;

use super::paths::Path;
use crate::flow::catalog::{Body, BodyId};
use crate::flow::code::{BlockId, Turn};
use crate::flow::machine::Machine;
use crate::flow::trail::StepKind;
use crate::workspace::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Escape {
    None,
    /// Not given up so far. The place at which it fell due keeps one duty apart from another.
    DueSince(Span),
    /// It has just been given up, and the next turn says where.
    Pending,
    At(Span),
}

impl Escape {
    pub fn span(self) -> Option<Span> {
        match self {
            Self::At(span) => Some(span),
            _ => None,
        }
    }

    fn is_open(self) -> bool {
        matches!(self, Self::None | Self::DueSince(_))
    }

    /// Settles a pending one.
    pub fn or_at(self, span: Span) -> Self {
        if self == Self::Pending {
            Self::At(span)
        } else {
            self
        }
    }
}

#[derive(Default)]
pub struct Escapes {
    /// The blocks that end in something that can make the call.
    meeting: FxHashSet<(BodyId, BlockId)>,
    /// For each block, whether one of those can follow without going round a loop.
    hopeful: FxHashMap<BodyId, Vec<bool>>,
    is_tracing: bool,
    /// The step that is being done has run something that only may run.
    pub is_incidental: bool,
}

impl Escapes {
    pub fn start_tracing(&mut self) {
        self.is_tracing = true;
    }

    pub fn due_since(&self, span: Span) -> Escape {
        if self.is_tracing {
            Escape::DueSince(span)
        } else {
            Escape::None
        }
    }

    pub fn is_tracing(&self) -> bool {
        self.is_tracing
    }

    fn is_hopeful(&mut self, body: &Body<'_>, block: BlockId) -> bool {
        let hopeful = self.hopeful.entry(body.id).or_insert_with(|| {
            let blocks = &body.code.blocks;
            let mut order: Vec<usize> = (0..blocks.len()).collect();
            order.sort_unstable_by_key(|&index| std::cmp::Reverse(blocks[index].rank));
            let mut hopeful = vec![false; blocks.len()];
            for index in order {
                let leads_on = blocks[index]
                    .exit
                    .successors()
                    .iter()
                    .any(|next| hopeful[next.0 as usize]);
                hopeful[index] =
                    leads_on || self.meeting.contains(&(body.id, BlockId(index as u32)));
            }
            hopeful
        });
        hopeful[block.0 as usize]
    }
}

impl<'p, M: Machine> Solver<'_, 'p, M> {
    fn traces(&self, walk: &Walk<'_, 'p, M::State>) -> bool {
        self.escapes.is_tracing
            && !walk.body.is_stub
            && self.machine.awaits_call(walk.path.facts.state)
    }

    /// Takes note of what the call at the end of `block` did about the call that is due.
    pub(super) fn passed_over(
        &mut self,
        walk: &mut Walk<'_, 'p, M::State>,
        block: BlockId,
        next: BlockId,
        span: Span,
    ) {
        let context = &self.contexts[self.job.context.index()];
        let before = context.points.get(self.job.point).0.facts.state;
        let (key, after) = ((walk.body.id, block), walk.path.facts);
        if !self.escapes.is_tracing
            && self.machine.awaits_call(before)
            && !self.machine.awaits_call(after.state)
            && !self.escapes.is_incidental
        {
            self.escapes.meeting.insert(key);
        }
        if self.traces(walk) && self.escapes.is_hopeful(walk.body, next) {
            walk.path.facts.escape = Escape::None;
        } else if self.traces(walk) && self.escapes.meeting.contains(&key) && after.escape.is_open()
        {
            walk.path.facts.escape = Escape::At(span);
        }
    }

    pub(super) fn branched(
        &mut self,
        walk: &mut Walk<'_, 'p, M::State>,
        from: BlockId,
        to: BlockId,
    ) {
        if self.traces(walk)
            && walk.path.facts.escape.is_open()
            && self.escapes.is_hopeful(walk.body, from)
            && !self.escapes.is_hopeful(walk.body, to)
        {
            walk.path.facts.escape = Escape::Pending;
        }
    }

    pub(super) fn turn(
        &mut self,
        mut path: Path<M::State>,
        span: Span,
        turn: Turn,
    ) -> Path<M::State> {
        let kind = if path.facts.escape == Escape::Pending {
            StepKind::Escapes(turn)
        } else {
            StepKind::Turn(turn)
        };
        path.facts.escape = path.facts.escape.or_at(span);
        self.stepped(path, Some(span), kind)
    }
}
