//! What the rules on the flow solver share: their patterns, and the telling of their paths.

use rustc_hash::FxHashSet;

use super::paths::{SETTLE_CALL, settle};
use super::{Context, Finding, Outcome, Step, Verdict};
use crate::config::{Kind, Text};
use crate::diagnostic::{Error, Place};
use crate::flow::{
    self, Doubt, Machine, Observation, Role, Solver, StepKind, Turn, Uncertainty, Yes,
};
use crate::graph::{Entry, Match, Node, Reach, Root, Selected};
use crate::resolve::{DefId, Instance};
use crate::workspace::Span;

/// A longer path is shown by its two ends.
const MAX_STEPS: usize = 60;

/// Says what a watched call did, if more than to be made, given its role, its name and its answer.
pub(super) type Narrator<'n> = &'n dyn Fn(Role, &str, Option<bool>) -> Option<String>;

impl Context<'_> {
    /// The functions in `from` that exist in some build that the rule allows.
    pub(super) fn starts(&self, from: &Selected) -> Result<Vec<Instance>, Error> {
        let (defs, cfg) = (self.program.defs(), self.cfg()?);
        let all = self
            .roots(from)?
            .into_iter()
            .map(|Root { function, .. }| function);
        let built: Vec<Instance> = all
            .filter(|function| cfg.is_compatible_with(defs[function.def].cfg))
            .collect();
        self.require(from, "no function that is built under this `cfg`", |_| {
            !built.is_empty()
        })?;
        Ok(built)
    }

    pub(super) fn require_callable(&self, selected: &Selected) -> Result<(), Error> {
        self.require(
            selected,
            "nothing that can be called (`new:` before a type picks its construction)",
            |entry| self.graph.is_reachable(entry),
        )
    }

    pub(super) fn require_event(&self, on: &Selected) -> Result<(), Error> {
        let has_fields = |def: DefId| self.program.fields(def).is_some();
        self.require(on, "no enum variant and no struct", |entry| {
            entry.is_outside() || entry.contents().into_iter().any(has_fields)
        })
    }

    /// Reads the patterns under `yes`, and makes sure that each function in `asked` has a yes.
    pub(super) fn yes(&self, patterns: &[Text], asked: &[&Selected]) -> Result<Yes, Error> {
        let (program, defs) = (self.program, self.program.defs());
        let answers = |entry: &Entry| {
            let functions = entry
                .contents()
                .into_iter()
                .chain(entry.inherited())
                .filter(|&def| self.graph.is_function(def) && !self.graph.is_derived(def));
            functions
                .map(|def| (def, flow::result_of(program, def)))
                .collect::<Vec<_>>()
        };
        let entries = || {
            asked
                .iter()
                .flat_map(|selected| &selected.entries)
                .filter(|entry| !entry.is_construction())
        };
        let read = |text: &Text| {
            let yes = Yes::parse(text)
                .map_err(|why| text.problem(format!("`{text}` is not a pattern: {why}")))?;
            let fits = |entry: &Entry| {
                answers(entry).is_empty()
                    || answers(entry).iter().any(|&(_, ty)| yes.fits(program, ty))
            };
            match entries().any(fits) {
                true => Ok(yes),
                false => Err(text.problem(format!(
                    "`{text}` describes nothing that the functions it applies to return"
                ))),
            }
        };
        let yes = Error::gather(patterns.iter().map(read))?
            .into_iter()
            .fold(Yes::default(), Yes::or);
        let unclear = |entry: &Entry| {
            let is_unclear = |&(def, ty): &(DefId, _)| {
                entry.items().contains(&def)
                    && !flow::has_own_yes(program, ty)
                    && !yes.fits(program, ty)
            };
            let (def, ty) = answers(entry).into_iter().find(is_unclear)?;
            let example = ty.adt().and_then(|owner| {
                Some(format!(
                    "{}::{}",
                    defs[owner].name,
                    defs[*defs.children(owner).first()?].name
                ))
            });
            let message = format!(
                "`{}` answers with a `{}`, and nothing says which of those is a yes",
                self.graph.short_name(def),
                self.graph.type_name(ty)
            );
            Some(entry.text.problem(message).help(format!(
                "add the variants or patterns that are, as in `yes = \"{}\"`",
                example.unwrap_or("(true, _)".to_owned())
            )))
        };
        let demands_answer = |selected: &&&Selected| selected.key != "after";
        asked
            .iter()
            .filter(demands_answer)
            .flat_map(|selected| &selected.entries)
            .filter(|entry| !entry.is_construction())
            .filter_map(unclear)
            .collect::<Error>()
            .into_result()?;
        Ok(yes)
    }

    /// The short and the full name of `callee`, or the selector that it may be if it is not resolved.
    pub(super) fn target_names(&self, targets: &Selected, callee: Node) -> (String, String) {
        let may_be = targets
            .entries
            .iter()
            .find(|entry| self.graph.matches_entry(entry, callee) != Match::No);
        match (callee, may_be) {
            (Node::Unresolved(_) | Node::OnOutside { .. } | Node::Unread, Some(entry)) => {
                (entry.text.to_string(), entry.text.to_string())
            }
            _ => (self.graph.name_of(callee), self.graph.full_name_of(callee)),
        }
    }

    /// Whether any of `roots` may lead to what `entry` selects.
    pub(super) fn is_reached(&self, roots: &[Instance], entry: &Entry) -> bool {
        let reach = Reach::of(self.graph, |node| {
            self.graph.matches_entry(entry, node) != Match::No
        });
        roots
            .iter()
            .any(|&root| reach.reaches(Node::Function(root)))
    }

    pub(super) fn function_place(&self, function: Instance) -> Place {
        self.place(self.program.defs()[function.def].span)
    }

    /// The steps that a reader needs: what happens, and the last few turns that lead to each.
    pub(super) fn story(&self, steps: &[flow::Step], narrator: Narrator<'_>) -> Vec<Step> {
        let last_hold = steps.iter().rposition(|step| step.kind == StepKind::Holds);
        let mut entered = Vec::new();
        let mut told: Vec<(flow::Step, String)> = Vec::new();
        for (index, &step) in steps.iter().enumerate() {
            let written = |node: Option<Node>| {
                node.filter(|&node| self.graph.has_body(node))
                    .map(|node| self.graph.name_of(node))
            };
            let message = match step.kind {
                StepKind::Turn(Turn::LoggingOff) => None,
                StepKind::Turn(turn) => Some(describe(turn)),
                StepKind::Escapes(turn) => {
                    let skipped = if matches!(self.rule.kind, Kind::GuardedBy(_)) {
                        "check"
                    } else {
                        "call"
                    };
                    Some(format!("{}, and the {skipped} is skipped", describe(turn)))
                }
                StepKind::Enters(node) => {
                    entered.push(node);
                    written(node).map(|name| format!("calls `{name}`"))
                }
                StepKind::Leaves { has_failed } => written(entered.pop().flatten())
                    .filter(|_| has_failed)
                    .map(|name| format!("`{name}` returns an error")),
                StepKind::Dispatches(node) => Some(format!(
                    "this may run `{}`, which does not make the call",
                    self.graph.name_of(node)
                )),
                StepKind::Calls(role, node, said) => {
                    let name = self.graph.name_of(node);
                    let verb = match node {
                        Node::Construct(_) => "constructs",
                        Node::Macro(_) => "uses",
                        _ => "calls",
                    };
                    Some(narrator(role, &name, said).unwrap_or_else(|| format!("{verb} `{name}`")))
                }
                StepKind::Defers(node) => {
                    let is_run = steps[index..].iter().any(|later| matches!(later.kind, StepKind::Calls(_, called, _) if called == node));
                    let is_cancelled = steps
                        .get(index + 1)
                        .is_some_and(|next| next.kind == StepKind::IsCancelled);
                    (!is_run && !is_cancelled).then(|| {
                        format!(
                            "this only makes the future of `{}`, and the path does not await it",
                            self.graph.name_of(node)
                        )
                    })
                }
                StepKind::Begins
                    if steps[..index]
                        .iter()
                        .any(|earlier| earlier.kind == StepKind::Begins) =>
                {
                    Some("the next event is taken here".to_owned())
                }
                StepKind::Begins => Some("the event is handled here".to_owned()),
                StepKind::Holds => {
                    (Some(index) == last_hold).then(|| "it is held from here".to_owned())
                }
                StepKind::Proves => Some("this parameter is the proof".to_owned()),
                StepKind::Awaits => Some("waits here".to_owned()),
                StepKind::IsCancelled => {
                    Some("the future is cancelled while it waits here".to_owned())
                }
                StepKind::Spawns => Some("starts a task".to_owned()),
                StepKind::Detaches => Some("starts a task that nobody waits for".to_owned()),
            };
            told.extend(message.map(|message| (step, message)));
        }
        let is_turn = |step: &(flow::Step, String)| matches!(step.0.kind, StepKind::Turn(_));
        let mut kept: Vec<Step> = Vec::new();
        for run in told.chunk_by(|one, other| is_turn(one) && is_turn(other)) {
            let is_telling = |index: usize, step: &flow::Step| {
                index + 2 >= run.len()
                    || index == 0 && step.kind == StepKind::Turn(Turn::Arm)
                    || matches!(step.kind, StepKind::Turn(turn) if turn.is_jump())
            };
            let telling = run
                .iter()
                .enumerate()
                .filter(|(index, (step, _))| is_telling(*index, step));
            kept.extend(
                telling.map(|(_, (step, message))| Step::new(self.place(step.span), message)),
            );
        }
        kept.dedup();
        if kept.len() > MAX_STEPS {
            let left_out = kept
                .drain(MAX_STEPS / 2..kept.len() - MAX_STEPS / 2)
                .count();
            kept[MAX_STEPS / 2 - 1]
                .message
                .push_str(&format!(", and after {left_out} more steps"));
        }
        kept
    }

    /// A finding at `place`, or one at the doubt if the path is in doubt.
    pub(super) fn flow_finding<Note>(
        &self,
        observation: &Observation<Note>,
        place: Place,
        identity: (String, String),
        [sure, doubtful]: [String; 2],
    ) -> Finding {
        let Some(Doubt { span, why }) = observation.doubt else {
            return Finding::fail(place, identity.0, identity.1, sure);
        };
        let name = |node| self.graph.name_of(node);
        const DESCRIBE: &str = "describe what it does with its arguments in a file under `[stubs]`, or make the call directly";
        let (reason, help) = match why {
            Uncertainty::Guess(Node::Unread | Node::Gap(_)) => {
                ("this code could not be read".to_owned(), settle(true))
            }
            Uncertainty::Guess(node @ (Node::Unresolved(_) | Node::OnOutside { .. })) => (
                format!("the call of `{}` could not be resolved", name(node)),
                SETTLE_CALL,
            ),
            Uncertainty::Guess(node) => (
                format!(
                    "this call could not be resolved, and may be of `{}`",
                    name(node)
                ),
                SETTLE_CALL,
            ),
            Uncertainty::Handed(node) => (
                format!(
                    "what `{}` does with what it is given is not known",
                    name(node)
                ),
                DESCRIBE,
            ),
            Uncertainty::Implicit(node) => (
                format!(
                    "it depends on implicit calls through `{}`, which are possible but not certain",
                    name(node)
                ),
                "make the call directly",
            ),
            Uncertainty::Indirect => (
                "which function this calls is not known".to_owned(),
                "make the call directly",
            ),
            Uncertainty::Answer(node) => (
                format!(
                    "`{}` might return `Ok(false)`, since its type is not known",
                    name(node)
                ),
                "if any `Ok` is a yes, say so with `yes = \"Ok(_)\"`; or give its signature in a file under `[stubs]`",
            ),
            Uncertainty::Polled => (
                "which of these futures finish is not followed".to_owned(),
                "await them with `join_all`, or one by one",
            ),
            Uncertainty::Macro => (
                "this macro could not be expanded".to_owned(),
                "define the macro in a file under `[stubs]`, or move the call out of it",
            ),
            Uncertainty::Stored => (
                "a closure, a future or a result is kept where it cannot be followed".to_owned(),
                "call, await or test it directly",
            ),
            Uncertainty::Merged => (
                "this function has too many combinations of values to keep apart".to_owned(),
                "move the part that the rule is about into a function of its own",
            ),
        };
        Finding::unproven(
            span.map_or(place, |span| self.place(span)),
            identity.0,
            identity.1,
            format!("{doubtful}: {reason}"),
        )
        .help(help)
    }

    /// Follows the paths from `roots`.
    pub(super) fn solve<M: Machine>(
        &self,
        solver: &mut Solver<'_, '_, M>,
        roots: &[Instance],
    ) -> Result<(), Error> {
        if self.in_a_hurry {
            solver.hurry();
        }
        solver
            .solve(roots.iter().copied())
            .map_err(|errors| self.all_unreadable(errors))
    }

    /// Follows the paths again to find the branches at fault, if any leads to a note that `is_fault`.
    pub(super) fn trace_faults<M: Machine>(
        &self,
        solver: &mut Solver<'_, '_, M>,
        is_fault: impl Fn(M::Note) -> bool,
    ) -> Result<(), Error> {
        match solver.has_used_much() || solver.roots_with(is_fault).is_empty() {
            true => Ok(()),
            false => solver
                .trace_escapes()
                .map_err(|errors| self.all_unreadable(errors)),
        }
    }

    /// The doubts about the rule as a whole: paths that were not followed, and functions that were not seen.
    pub(super) fn unfinished<M: Machine>(
        &self,
        solver: &Solver<'_, '_, M>,
        from: &Selected,
    ) -> Vec<Finding> {
        let id = &self.rule.id;
        let unread = self.graph.gaps_in(from).map(|index| {
            let gap = &self.program.defs().gaps()[index];
            let message = format!(
                "`{}` may declare more functions of `{}`, which could not be read",
                self.graph.name_of(Node::Gap(index)),
                from.key
            );
            Finding::unproven(
                self.place(gap.span),
                self.graph.path(gap.within),
                "unread items",
                message,
            )
            .help(settle(true))
        });
        let cut_short = solver.is_cut_short().then(|| {
            Finding::unproven(
                id.place.clone(),
                &**id,
                "limit",
                "there are too many paths to follow within the limit of work",
            )
            .help("start from fewer functions, or from ones nearer to the target")
        });
        unread.chain(cut_short).collect()
    }
}

fn describe(turn: Turn) -> String {
    match turn {
        Turn::Condition(value) => format!("this is {value}"),
        Turn::Pattern(true) => "this matches".to_owned(),
        Turn::Pattern(false) => "this does not match".to_owned(),
        Turn::Arm => "this arm is taken".to_owned(),
        Turn::Build(cfg) => format!("the build has `{cfg}`"),
        Turn::LoopEnds => "the loop ends".to_owned(),
        Turn::LoggingOff => "logging is off".to_owned(),
        Turn::Propagates => "`?` returns".to_owned(),
        Turn::Returns => "returns".to_owned(),
        Turn::Breaks => "breaks out".to_owned(),
        Turn::Continues => "goes on to the next round".to_owned(),
    }
}

/// The place of the last step, which is that of the watched call for a note made there.
pub(super) fn last_place(steps: &[flow::Step], otherwise: Span) -> Span {
    steps.last().map_or(otherwise, |step| step.span)
}

/// Leaves one finding for each item, target and place, and no doubt where the fault is sure.
pub(super) fn tidy(outcome: &mut Outcome) {
    let identity = |finding: &Finding| (finding.item.clone(), finding.target.clone());
    outcome
        .findings
        .sort_by_key(|finding| (std::cmp::Reverse(finding.verdict), finding.trace.len()));
    let sure: FxHashSet<_> = outcome
        .findings
        .iter()
        .filter(|finding| finding.verdict == Verdict::Fail)
        .map(identity)
        .collect();
    let mut seen = FxHashSet::default();
    outcome.findings.retain(|finding| {
        (finding.verdict == Verdict::Fail || !sure.contains(&identity(finding)))
            && seen.insert((identity(finding), finding.place.clone()))
    });
}

/// The selectors of `selected`, as in "`a` or `b`".
pub(super) fn spelled(selected: &Selected) -> String {
    selected
        .entries
        .iter()
        .map(|entry| format!("`{}`", entry.text))
        .collect::<Vec<_>>()
        .join(" or ")
}

/// What a finding about all of `selected` has as its target.
pub(super) fn as_target(selected: &Selected) -> String {
    selected
        .entries
        .iter()
        .map(|entry| entry.text.trim())
        .collect::<Vec<_>>()
        .join(" | ")
}

/// The finding that no function of `from` holds the event.
pub(super) fn event_never_held(from: &Selected, on: &Selected) -> Finding {
    let message = format!(
        "no function in {} ever holds {}",
        spelled(from),
        spelled(on)
    );
    Finding::fail(
        on.entries[0].text.place.clone(),
        as_target(from),
        as_target(on),
        message,
    )
    .help("`from` should name the function in which the event comes into scope")
}
