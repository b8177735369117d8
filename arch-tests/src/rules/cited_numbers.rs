//! The `cited-numbers` rule: each quantity cites a registry entry with the same value.

use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;

use super::{Finding, Outcome, Step, Witness, named_files};
use crate::config::CitedNumbers;
use crate::diagnostic::Error;
use crate::documents::{
    Citation, Claims, Document, Documents, Entry, Quantity, QuantityId, Registry, Scope, ScopeKind,
};

pub(super) fn check(
    documents: &Documents,
    rule: &CitedNumbers,
    explain: bool,
) -> Result<Outcome, Error> {
    let mut outcome = Outcome::default();
    let mut mistakes = Error::default();
    let files = mistakes.keep(named_files::files(documents, &rule.files, &mut outcome));
    let registry = named_files::file(documents, "registry", &rule.registry, &mut outcome).and_then(
        |document| {
            let registry = Registry::of(&document)
                .map_err(|problem| named_files::blame(&rule.registry, problem))?;
            Ok((document, registry))
        },
    );
    let (Some(files), Some((registry_file, registry))) = (files, mistakes.keep(registry)) else {
        return Err(mistakes);
    };
    let mut entries = Entries::new();
    for entry in &registry.entries {
        if let Some(id) = entry.id {
            entries.entry(id).or_default().push(entry);
        }
    }
    let lints: Vec<Lint<'_>> = files
        .par_iter()
        .map(|document| {
            let mut lint = Lint {
                document,
                entries: &entries,
                findings: Vec::new(),
                witnesses: explain.then(Vec::new),
                cited: 0,
                exempt: 0,
                uncited: 0,
            };
            lint.check(&Claims::of(
                document,
                document.file.name() == registry_file.file.name(),
            ));
            lint
        })
        .collect();
    let total = |part: fn(&Lint<'_>) -> usize| lints.iter().map(part).sum::<usize>();
    let (cited, exempt, uncited) = (
        total(|lint| lint.cited),
        total(|lint| lint.exempt),
        total(|lint| lint.uncited),
    );
    let quantities = cited + exempt + uncited;
    let noun = if quantities == 1 {
        "quantity"
    } else {
        "quantities"
    };
    outcome.checked =
        format!("{quantities} {noun}: {cited} cited, {exempt} exempt, {uncited} uncited");
    outcome.counts = BTreeMap::from([
        ("quantities", quantities),
        ("cited", cited),
        ("exempt", exempt),
        ("uncited", uncited),
    ]);
    for lint in lints {
        outcome.findings.extend(lint.findings);
        outcome
            .witnesses
            .extend(lint.witnesses.into_iter().flatten());
    }
    Ok(outcome)
}

/// An id has several entries only in a broken registry, and then a citation must agree with all.
type Entries<'a> = BTreeMap<QuantityId, Vec<&'a Entry>>;

/// The check of one document.
struct Lint<'a> {
    document: &'a Document,
    entries: &'a Entries<'a>,
    findings: Vec<Finding>,
    witnesses: Option<Vec<Witness>>,
    cited: usize,
    exempt: usize,
    uncited: usize,
}

/// What a quantity is, within a derivation block.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Claim,
    Working { result_is_cited: bool },
    Result,
}

impl Lint<'_> {
    fn check(&mut self, claims: &Claims) {
        let block_of = |quantity: &Quantity| {
            let index = claims
                .derivations
                .partition_point(|block| block.end <= quantity.source.start);
            claims
                .derivations
                .get(index)
                .filter(|block| block.contains(&quantity.source.start))
                .map(|_| index)
        };
        // The last quantity of each block, and whether it is cited.
        let mut results = BTreeMap::new();
        for (scope, quantity) in claims.scopes.iter().flat_map(|scope| {
            scope
                .quantities
                .iter()
                .map(move |quantity| (scope, quantity))
        }) {
            results.extend(block_of(quantity).map(|block| {
                (
                    block,
                    (
                        quantity.source.start,
                        self.support(scope, quantity).is_some(),
                    ),
                )
            }));
        }
        let role = |quantity: &Quantity| match block_of(quantity)
            .and_then(|block| results.get(&block))
        {
            Some(&(last, _)) if last == quantity.source.start => Role::Result,
            Some(&(_, result_is_cited)) if !quantity.marked => Role::Working { result_is_cited },
            _ => Role::Claim,
        };
        for scope in &claims.scopes {
            self.check_scope(scope, role);
        }
        for marker in &claims.left_open {
            let finding = self.fail(
                marker,
                "<!-- derivation -->",
                "this derivation block is never closed".into(),
            );
            self.findings
                .push(finding.help(
                    "end it with `<!-- /derivation -->`; until then nothing in it is exempt",
                ));
        }
        for marker in &claims.never_opened {
            self.findings.push(self.fail(
                marker,
                "<!-- /derivation -->",
                "this closes a derivation block that was never opened".into(),
            ));
        }
    }

    fn agrees(&self, id: QuantityId, quantity: &Quantity) -> bool {
        self.entries
            .get(&id)
            .is_some_and(|entries| entries.iter().all(|entry| entry.states(&quantity.amount)))
    }

    /// The citation that backs `quantity`.
    fn support<'s>(&self, scope: &'s Scope, quantity: &Quantity) -> Option<&'s Citation> {
        let is_meant = |id| quantity.attached.is_empty() || quantity.attached.contains(&id);
        scope
            .citations
            .iter()
            .find(|citation| is_meant(citation.id) && self.agrees(citation.id, quantity))
    }

    fn check_scope(&mut self, scope: &Scope, role: impl Fn(&Quantity) -> Role) {
        let mut unsupported = Vec::new();
        for quantity in &scope.quantities {
            match self.support(scope, quantity) {
                Some(citation) => self.accept(quantity, citation),
                None => unsupported.push(quantity),
            }
        }
        // Citations that back nothing here. Each is taken to be meant for the nearest quantity.
        let backs_something = |citation: &&Citation| {
            scope
                .quantities
                .iter()
                .chain(&scope.counts)
                .any(|quantity| self.agrees(citation.id, quantity))
        };
        let mut idle: Vec<&Citation> = scope
            .citations
            .iter()
            .filter(|citation| !backs_something(citation))
            .collect();
        let nearest = |citation: &Citation| {
            let before = unsupported
                .iter()
                .rev()
                .find(|quantity| quantity.source.start < citation.source.start);
            before
                .or(unsupported.first())
                .map(|quantity| quantity.source.start)
        };
        for &quantity in &unsupported {
            let role = role(quantity);
            let is_in_sum =
                matches!(role, Role::Working { .. }) && scope.kind == ScopeKind::Sentence;
            let attached = scope
                .citations
                .iter()
                .find(|citation| quantity.attached.contains(&citation.id));
            let meant = attached.or_else(|| {
                idle.iter()
                    .copied()
                    .find(|citation| !is_in_sum && nearest(citation) == Some(quantity.source.start))
            });
            if meant.is_none()
                && role
                    == (Role::Working {
                        result_is_cited: true,
                    })
            {
                self.exempt += 1;
                continue;
            }
            self.uncited += 1;
            self.findings.push(meant.map_or_else(
                || self.uncited(scope, quantity, role),
                |citation| self.miscited(quantity, citation.id),
            ));
            idle.retain(|citation| meant.is_none_or(|meant| meant.id != citation.id));
        }
        for citation in idle {
            let entry = self
                .entries
                .get(&citation.id)
                .and_then(|entries| entries.first());
            let is_count = entry.is_some_and(|entry| {
                entry
                    .amounts
                    .first()
                    .is_some_and(|amount| !amount.has_unit())
            });
            if let Some(count) = scope
                .counts
                .iter()
                .find(|count| is_count && count.attached == [citation.id])
            {
                self.findings.push(self.miscited(count, citation.id));
            } else if entry.is_none() && !citation.in_code {
                let id = citation.id.to_string();
                self.findings.push(self.fail(
                    &citation.source,
                    &id,
                    format!("unknown citation: {id} is not in the registry"),
                ));
            }
        }
    }

    fn accept(&mut self, quantity: &Quantity, citation: &Citation) {
        self.cited += 1;
        if let Some(witnesses) = &mut self.witnesses {
            let trace = vec![Step::new(
                self.document.file.place(quantity.source.clone()),
                "the quantity",
            )];
            witnesses.push(Witness {
                message: format!("`{}` cites {}", quantity.text, citation.id),
                trace,
            });
        }
    }

    fn fail(&self, source: &Range<usize>, target: &str, message: String) -> Finding {
        Finding::fail(
            self.document.file.place(source.clone()),
            self.document.file.name(),
            target,
            message,
        )
    }

    fn uncited(&self, scope: &Scope, quantity: &Quantity, role: Role) -> Finding {
        let within = match scope.kind {
            ScopeKind::Sentence => "sentence",
            ScopeKind::Row => "table row",
        };
        let help = match role {
            Role::Claim => format!(
                "cite its entry's id in the same {within}, or put displayed working in a derivation block"
            ),
            Role::Working { .. } => {
                "working is exempt only once the derivation's result, its last quantity, is cited"
                    .to_owned()
            }
            Role::Result => format!(
                "the result of a derivation is a claim: cite its entry's id in the same {within}"
            ),
        };
        self.fail(
            &quantity.source,
            &quantity.text,
            format!("`{}` cites no registry entry", quantity.text),
        )
        .help(help)
    }

    /// A wrong citation has an identity of its own, so that a baseline of bare numbers can't hide it.
    fn miscited(&self, quantity: &Quantity, id: QuantityId) -> Finding {
        let (text, target) = (&quantity.text, format!("{} ({id})", quantity.text));
        let entries = self.entries.get(&id).map_or(&[][..], Vec::as_slice);
        let Some(entry) = entries.iter().find(|entry| !entry.states(&quantity.amount)) else {
            return self.fail(
                &quantity.source,
                &target,
                format!("unknown citation: `{text}` cites {id}, which is not in the registry"),
            );
        };
        let (place, value) = entry
            .value
            .as_ref()
            .map_or((&entry.place, "has no value yet".to_owned()), |value| {
                (&value.place, format!("is `{}`", value.text))
            });
        self.fail(
            &quantity.source,
            &target,
            format!("wrong citation: `{text}` cites {id}, which {value}"),
        )
        .trace([Step::new(place.clone(), "the registry's entry")])
        .help("correct the number, the citation or the entry")
    }
}
