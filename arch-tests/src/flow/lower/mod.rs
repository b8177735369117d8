//! Lowers a typed body to a control-flow graph.

mod calls;
mod constants;
mod control;
mod drops;
mod exprs;
mod jumps;
mod macros;
mod patterns;
mod places;

use smallvec::smallvec;

use self::places::Memo;
use super::code::{
    Block, BlockId, Code, Entry, Exit, Instruction, Operation, Site, Slot, Source, Turn,
};
use super::events::Events;
use super::liveness;
use super::tags::{Route, Tag, Tags};
use crate::resolve::{DefId, Head, Referent, Ty, Typed};
use crate::syntax::{ExprId, ExprKind, Ident, Mutability, PatId, PatKind, UnaryOp};
use crate::workspace::Span;

/// What one rule needs to see in a body besides its calls and branches.
pub struct Extras<'x, 'a, 'p> {
    /// The places whose implicit calls matter. Sorted.
    pub implicit: &'x [Site],
    pub events: Option<&'x mut Events<'a, 'p>>,
    /// The event's handling can also begin with an argument, and in closures that only look at it.
    pub begins_anywhere: bool,
    /// Whether a value of a type keeps one of the held types alive.
    pub holds: &'x dyn Fn(Ty) -> bool,
    /// Whether a parameter of a type is a proof.
    pub proves: &'x dyn Fn(Ty) -> bool,
}

pub fn lower<'p>(tags: Tags<'p>, def: DefId, typed: Typed<'p>, extras: Extras<'_, '_, 'p>) -> Code {
    let mut lowering = Lowering {
        tags,
        def,
        typed,
        extras,
        is_stub: tags.program.defs().is_stub(def),
        code: Code::default(),
        owners: Vec::new(),
        current: BlockId(0),
        ranks: 0,
        slots: typed.body.pats.len() as u32,
        lowest: typed.body.root,
        depths: vec![0; typed.body.pats.len()],
        routines: Vec::new(),
        is_in_iterable: false,
        bound: Vec::new(),
        memos: Vec::new(),
        is_blind: false,
        is_in_argument: false,
    };
    lowering.make_memos();
    lowering.routine(typed.body.root, &typed.body.params, typed.body.root);
    let Lowering {
        mut code, owners, ..
    } = lowering;

    liveness::compute(&mut code, &owners);
    code
}

struct Lowering<'x, 'a, 'p> {
    tags: Tags<'p>,
    def: DefId,
    typed: Typed<'p>,
    extras: Extras<'x, 'a, 'p>,
    is_stub: bool,
    code: Code,
    /// The entry of each block.
    owners: Vec<usize>,
    current: BlockId,
    ranks: u32,
    slots: u32,
    /// The lowest expression met since this was last reset.
    lowest: ExprId,
    /// How many closures are around the declaration of each local.
    depths: Vec<usize>,
    routines: Vec<Routine>,
    is_in_iterable: bool,
    /// The locals with a destructor that patterns have bound, until a scope takes them.
    bound: Vec<PatId>,
    memos: Vec<Memo>,
    /// No handling of the event begins here.
    is_blind: bool,
    is_in_argument: bool,
}

/// The function, closure or async block that is being lowered.
struct Routine {
    entry: usize,
    returned: Slot,
    result_type: Ty,
    moves: bool,
    targets: Vec<Target>,
    /// What each open scope releases when it ends.
    scopes: Vec<Vec<Slot>>,
    /// The locals with a destructor, each with how many of `scopes` were open when it was bound.
    destructed: Vec<(usize, PatId)>,
    /// How many of `scopes` there are up to that of the innermost block.
    block_depth: usize,
    /// The index of the scope in which the event stays, if that is not the innermost.
    event_scope: Option<usize>,
    /// The outer locals that it changes behind their owner's back.
    spoiled: Vec<Slot>,
}

/// A loop or a labelled block.
struct Target {
    label: Option<Ident>,
    result: Slot,
    after: BlockId,
    /// For a loop.
    again: Option<BlockId>,
    scopes: usize,
    can_end: bool,
    /// Where a round fetches something, which is its item if the loop is endless.
    fetches: Vec<(BlockId, usize)>,
}

impl<'p> Lowering<'_, '_, 'p> {
    /// Lowers `body` as an entry of its own. `whole` is the closure or async block, if it is one.
    fn routine(&mut self, whole: ExprId, params: &[PatId], body: ExprId) -> (usize, Vec<Slot>) {
        let (entry, returned, outer_lowest) = (
            self.code.entries.len(),
            self.temp(),
            std::mem::replace(&mut self.lowest, body),
        );
        let result_type = if entry == 0 {
            self.declared_result()
        } else {
            self.type_of(body)
        };
        let moves = entry > 0 && self.typed.body.moving.binary_search(&whole).is_ok();
        let (targets, scopes, spoiled) = (Vec::new(), vec![Vec::new()], Vec::new());
        self.routines.push(Routine {
            entry,
            returned,
            result_type,
            moves,
            targets,
            scopes,
            destructed: Vec::new(),
            block_depth: 1,
            event_scope: None,
            spoiled,
        });
        let block = self.block();
        self.enter(block);
        let is_async_block = entry > 0 && matches!(self.kind(whole), ExprKind::Async(_));
        let is_in_iterable = std::mem::take(&mut self.is_in_iterable);
        let acts = result_type == Ty::UNIT
            || result_type.is_vague()
            || self.tags.is_result(result_type)
            || self.tags.output(result_type).is_some();
        let only_looks = entry > 0 && !is_async_block && !acts;
        let was_blind = self.is_blind;
        self.is_blind |= only_looks && !is_in_iterable && !self.extras.begins_anywhere;
        let slots: Vec<Slot> = params.iter().map(|_| self.temp()).collect();
        let lent = params
            .iter()
            .enumerate()
            .filter_map(|(index, &param)| Some((index, self.lent_parameter(param)?)))
            .collect();
        self.code.entries.push(Entry {
            block,
            params: slots.clone(),
            lent,
            is_async_block,
            only_looks,
            exprs: (body, body),
            has_effects: false,
            uses_types: false,
            span: self.span(whole),
        });
        for (&param, slot) in params.iter().zip(slots) {
            self.keeping(|this| this.parameter(param, slot));
        }
        for local in self
            .guards_taken_by(whole)
            .into_iter()
            .filter(|_| entry > 0)
        {
            self.own(local);
            self.acquire(local, self.span(whole));
        }
        self.assign_moved(body, returned);
        self.run_destructors(0);
        let end = self.span(body);
        self.exit(Exit::Return(
            returned,
            Span {
                start: end.end.saturating_sub(1).max(end.start),
                ..end
            },
        ));
        self.code.entries[entry].exprs = (self.lowest, whole.max(body));
        self.lowest = self.lowest.min(outer_lowest);
        self.is_blind = was_blind;
        (
            entry,
            self.routines
                .pop()
                .map(|routine| routine.spoiled)
                .unwrap_or_default(),
        )
    }

    fn declared_result(&self) -> Ty {
        match self.tags.program.defs()[self.def].kind {
            crate::resolve::DefKind::Function(_) => self.tags.program.signature(self.def).result,
            _ => Ty::UNKNOWN,
        }
    }

    fn lent_parameter(&self, param: PatId) -> Option<Slot> {
        let is_plain = matches!(
            self.typed.body[param].kind,
            PatKind::Name {
                is_mut: false,
                sub: None,
                ..
            }
        );
        (is_plain && is_mutable_borrow(self.typed.inference.pat_type(param)))
            .then_some(Slot(param.0))
    }

    fn closure(&mut self, whole: ExprId, params: &[PatId], body: ExprId, into: Slot) {
        let (resume, is_in_iterable) = (self.current, self.is_in_iterable);
        let is_in_argument = std::mem::take(&mut self.is_in_argument);
        let (entry, spoiled) = self.routine(whole, params, body);
        (self.current, self.is_in_iterable) = (resume, is_in_iterable);
        self.is_in_argument = is_in_argument;
        for local in spoiled {
            self.forget_with_fields(local);
        }
        self.set(into, Source::Closure(entry));
        // A closure that is kept goes on holding them here, and a future does so where it runs.
        if matches!(self.kind(whole), ExprKind::Async(_)) || self.is_in_argument {
            self.release(self.guards_taken_by(whole));
        }
    }

    fn innermost(&mut self) -> &mut Routine {
        let last = self.routines.len() - 1;
        &mut self.routines[last]
    }

    fn kind(&self, expr: ExprId) -> &'p ExprKind {
        &self.typed.body[expr].kind
    }

    fn span(&self, expr: ExprId) -> Span {
        self.typed.body[expr].span
    }

    fn type_of(&self, expr: ExprId) -> Ty {
        self.typed.inference.expr_type(expr)
    }

    fn temp(&mut self) -> Slot {
        self.slots += 1;
        Slot(self.slots - 1)
    }

    fn block(&mut self) -> BlockId {
        let owner = self.innermost().entry;
        self.owners.push(owner);
        self.code.blocks.push(Block::default());
        BlockId(self.code.blocks.len() as u32 - 1)
    }

    fn blocks<const N: usize>(&mut self) -> [BlockId; N] {
        std::array::from_fn(|_| self.block())
    }

    fn enter(&mut self, block: BlockId) {
        self.ranks += 1;
        self.code.blocks[block.0 as usize].rank = self.ranks;
        self.current = block;
    }

    fn exit(&mut self, exit: Exit) {
        self.code.blocks[self.current.0 as usize].exit = exit;
    }

    fn goto(&mut self, block: BlockId) {
        self.exit(Exit::Goto(smallvec![block]));
    }

    /// Ends the block with what `exit` makes of a new one, and goes on there.
    fn then(&mut self, exit: impl FnOnce(BlockId) -> Exit) {
        let next = self.block();
        self.exit(exit(next));
        self.enter(next);
    }

    fn continue_in(&mut self, block: BlockId) {
        self.goto(block);
        self.enter(block);
    }

    fn emit(&mut self, instruction: Instruction) {
        self.code.blocks[self.current.0 as usize]
            .instructions
            .push(instruction);
    }

    fn set(&mut self, slot: Slot, source: Source) {
        if slot != Slot::NONE {
            self.emit(Instruction::Set(slot, source));
        }
    }

    fn computed(&mut self, source: Source) -> Slot {
        let slot = self.temp();
        self.set(slot, source);
        slot
    }

    fn note(&mut self, span: Span, turn: Turn) {
        if !self.is_stub {
            self.emit(Instruction::Note(span, turn));
        }
    }

    fn run(&mut self, operation: Operation, result: Slot, span: Span) {
        self.then(|next| Exit::Run {
            operation,
            result,
            span,
            next,
        });
    }

    /// Goes on only if the part of `slot` at `route` has the form `tag`.
    fn require(&mut self, slot: Slot, route: Route, tag: Tag, no: BlockId) {
        self.then(|yes| Exit::Test {
            slot,
            route,
            tag,
            yes,
            no,
        });
    }

    fn may_go_to(&mut self, other: BlockId) {
        self.then(|next| Exit::Goto(smallvec![next, other]));
    }

    fn implicit(&mut self, expr: ExprId) {
        self.implicit_at(Site::Expr(expr), self.span(expr));
    }

    fn implicit_at(&mut self, site: Site, span: Span) {
        if self.extras.implicit.binary_search(&site).is_ok() {
            self.run(Operation::Implicit(site), Slot::NONE, span);
        }
    }

    /// Marks the routine that is being lowered, and those around it.
    fn mark(&mut self, mark: impl Fn(&mut Entry)) {
        self.routines
            .iter()
            .for_each(|routine| mark(&mut self.code.entries[routine.entry]));
    }

    /// The local that `expr` names.
    fn local(&self, expr: ExprId) -> Option<Slot> {
        match (self.kind(expr), self.typed.inference.expr_referent(expr)) {
            (ExprKind::Path(_), Referent::Local(pat)) => Some(Slot(pat.0)),
            _ => None,
        }
    }

    /// The local of which the place `expr` is a part.
    fn root_local(&self, mut expr: ExprId) -> Option<Slot> {
        while let ExprKind::Field { base, .. }
        | ExprKind::Index { base, .. }
        | ExprKind::Unary(UnaryOp::Deref, base) = self.kind(expr)
        {
            expr = *base;
        }
        self.local(expr)
    }

    fn local_type(&self, local: Slot) -> Ty {
        self.typed.inference.pat_type(PatId(local.0))
    }

    fn is_declared_mut(&self, local: Slot) -> bool {
        matches!(
            self.typed.body[PatId(local.0)].kind,
            PatKind::Name { is_mut: true, .. }
        )
    }

    fn can_change(&self, local: Slot) -> bool {
        self.is_declared_mut(local) || is_mutable_borrow(self.local_type(local))
    }

    /// Records that `local` changes here, which matters if it belongs to a routine further out.
    fn changes(&mut self, local: Slot) {
        let first = self.depths[local.0 as usize] + 1;
        let Some(inner) = self.routines.get(first..).filter(|inner| !inner.is_empty()) else {
            return;
        };
        let ty = self.local_type(local);
        let is_flag = !matches!(ty.head(), Head::Reference(_))
            && (self.tags.is_bool(ty) || self.tags.sides(ty).is_some());
        let is_cell =
            is_flag && self.is_declared_mut(local) && inner.iter().all(|routine| !routine.moves);
        if is_cell && self.code.cell(local).is_none() {
            self.code
                .cells
                .push((local, format!("{}.{}", self.def.0, local.0).as_str().into()));
        }
        for routine in &mut self.routines[first..] {
            let entry = &mut self.code.entries[routine.entry];
            entry.has_effects |= is_cell;
            let has_own_copy = routine.moves && entry.is_async_block;
            if !is_cell && !has_own_copy && !routine.spoiled.contains(&local) {
                routine.spoiled.push(local);
            }
        }
    }

    fn forget(&mut self, local: Option<Slot>) {
        if let Some(local) = local {
            self.changes(local);
            self.forget_with_fields(local);
        }
    }

    fn holds(&self, ty: Ty) -> bool {
        (self.extras.holds)(ty)
    }

    fn own(&mut self, slot: Slot) {
        self.innermost()
            .scopes
            .last_mut()
            .into_iter()
            .for_each(|scope| scope.push(slot));
    }

    fn acquire(&mut self, slot: Slot, span: Span) {
        self.emit(Instruction::Acquire(slot, span));
        self.mark(|entry| entry.uses_types = true);
    }

    fn release(&mut self, slots: impl IntoIterator<Item = Slot>) {
        slots
            .into_iter()
            .for_each(|slot| self.emit(Instruction::Release(slot)));
    }

    fn open_scope(&mut self) {
        self.innermost().scopes.push(Vec::new());
    }

    fn close_scope(&mut self) {
        let depth = self.innermost().scopes.len() - 1;
        self.run_destructors(depth);
        self.innermost().destructed.retain(|local| local.0 <= depth);
        let owned = self.innermost().scopes.pop();
        self.release(owned.into_iter().flatten());
    }

    fn scoped<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        self.open_scope();
        let result = inside(self);
        self.close_scope();
        result
    }

    /// Releases what the scopes from `depth` on own, for a path that leaves them early.
    fn leave_scopes(&mut self, depth: usize) {
        self.run_destructors(depth);
        let owned = self.innermost().scopes[depth..].concat();
        self.release(owned);
    }
}

fn is_mutable_borrow(ty: Ty) -> bool {
    ty.head() == Head::Reference(Mutability::Mutable)
}
