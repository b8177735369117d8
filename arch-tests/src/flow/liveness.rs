//! Which slots still matter at the start of each block. States that differ only in others are one.

use super::code::{Block, Code, Exit, Instruction, Operation, Slot, Source};

/// Fills in [`Block::live`]. `owners` has the entry that each block belongs to.
pub fn compute(code: &mut Code, owners: &[usize]) {
    let mut order: Vec<usize> = (0..code.blocks.len()).collect();
    order.sort_unstable_by_key(|&index| std::cmp::Reverse(code.blocks[index].rank));
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for &index in &order {
            let live = live_before(code, &code.blocks[index], owners[index]);
            has_changed |= live != code.blocks[index].live;
            code.blocks[index].live = live;
        }
    }
}

struct Live(Vec<Slot>);

impl Live {
    fn read(&mut self, slots: impl IntoIterator<Item = Slot>) {
        for slot in slots.into_iter().filter(|&slot| slot != Slot::NONE) {
            if let Err(at) = self.0.binary_search(&slot) {
                self.0.insert(at, slot);
            }
        }
    }

    /// Whether what is written is ever read.
    fn write(&mut self, slot: Slot) -> bool {
        self.0
            .binary_search(&slot)
            .map(|at| self.0.remove(at))
            .is_ok()
    }
}

fn live_before(code: &Code, block: &Block, owner: usize) -> Vec<Slot> {
    let mut after: Vec<Slot> = block
        .exit
        .successors()
        .iter()
        .flat_map(|&next| &code[next].live)
        .copied()
        .collect();
    after.sort();
    after.dedup();
    let mut live = Live(after);
    match &block.exit {
        Exit::Test { slot, .. } | Exit::Begin { slot, .. } => live.read([*slot]),
        Exit::Return(slot, _) => live.read(
            code.entries[owner]
                .lent
                .iter()
                .map(|lent| lent.1)
                .chain([*slot]),
        ),
        Exit::Run {
            operation, result, ..
        } => {
            live.write(*result);
            match operation {
                Operation::Call(_, args) => live.read(args.iter().map(|arg| arg.slot)),
                Operation::Invoke(callee, args) => live.read(args.iter().copied().chain([*callee])),
                Operation::Await(slot) | Operation::Cancel(slot) | Operation::Next(slot) => {
                    live.read([*slot])
                }
                Operation::Escape(slots)
                | Operation::Opaque {
                    operands: slots, ..
                } => live.read(slots.iter().copied()),
                Operation::Implicit(_) => {}
            }
        }
        _ => {}
    }
    for instruction in block.instructions.iter().rev() {
        if let Instruction::Acquire(slot, _) = instruction {
            live.read([*slot]);
        }
        // A closure that nobody calls is still a possible call, with all that it captures.
        if let Instruction::Set(slot, source) = instruction
            && (live.write(*slot)
                || code.cell(*slot).is_some()
                || matches!(source, Source::Closure(_)))
        {
            read_source(code, source, &mut live);
        }
    }
    live.0
}

fn read_source(code: &Code, source: &Source, live: &mut Live) {
    match source {
        Source::Copy(slot)
        | Source::Part(slot, _)
        | Source::Item(slot)
        | Source::Not(slot)
        | Source::Stopped { slot, .. }
        | Source::WhileZero(slot, _)
        | Source::Counted(slot) => live.read([*slot]),
        Source::Equal(one, other) | Source::Either(one, other) | Source::Storing(one, _, other) => {
            live.read([*one, *other])
        }
        Source::Data(_, fields) | Source::Struct(_, fields) => {
            live.read(fields.iter().map(|field| field.1))
        }
        Source::Derived(slots) | Source::Bag(slots) => live.read(slots.iter().copied()),
        Source::Closure(entry) => {
            let entry = &code.entries[*entry];
            live.read(
                code[entry.block]
                    .live
                    .iter()
                    .copied()
                    .filter(|slot| !entry.params.contains(slot)),
            );
        }
        Source::Function(_) | Source::Constructor(_) => {}
    }
}
