//! Places where a mutant can add code.

use super::edit::{Change, Edit};
use super::plan::Plan;
use super::spelling::Speller;
use super::subjects::Subject;
use crate::graph::{Root, Selected};
use crate::resolve::{DefId, DefKind};
use crate::workspace::Span;

/// Why there is no host.
pub const NO_HOST: &str = "it has no code that is written out in the workspace";

impl<'a> Plan<'a> {
    /// Where a statement can go: a function, or else a module. What `is_avoided` is the last resort.
    pub fn host(
        &self,
        among: &[DefId],
        is_avoided: impl Fn(DefId) -> bool,
    ) -> Result<DefId, String> {
        let hosts = among
            .iter()
            .copied()
            .filter(|&def| self.room_in(def).is_some());
        let rank = |&def: &DefId| {
            (
                is_avoided(def),
                !self.graph.is_function(def),
                !self.defs[def].cfg.is_always(),
            )
        };
        hosts.min_by_key(rank).ok_or_else(|| NO_HOST.to_owned())
    }

    /// A host anywhere in the workspace. In the subject's own crate, no dependency has to be added.
    pub fn host_near(
        &self,
        subject: Subject,
        is_avoided: impl Fn(DefId) -> bool,
    ) -> Result<DefId, String> {
        let home = subject.res().def().map(|def| self.defs[def].krate);
        let mut everything: Vec<DefId> = self.defs.ids().collect();
        everything.sort_by_key(|&def| Some(self.defs[def].krate) != home);
        self.host(&everything, is_avoided)
    }

    /// One of the functions at which the paths of `from` start.
    pub fn host_root(
        &self,
        from: &Selected,
        is_avoided: impl Fn(DefId) -> bool,
    ) -> Result<Root, String> {
        let roots = self.graph.roots(from);
        let functions: Vec<DefId> = roots.iter().map(|root| root.function.def).collect();
        let host = self.host(&functions, is_avoided)?;
        let root = roots.into_iter().find(|root| root.function.def == host);
        root.ok_or_else(|| NO_HOST.to_owned())
    }

    /// The body of a function or constant, or the inside of a module, if the source spells it out.
    pub fn room_in(&self, def: DefId) -> Option<Span> {
        if self.defs.is_stub(def) || !self.counts(def) {
            return None;
        }
        let Some(body) = self.defs[def].kind.body_source() else {
            return self.defs.module_text(def);
        };
        let is_block = |text: &str, _: &str| text.starts_with('{') && text.ends_with('}');
        let is_written = match self.defs[def].kind {
            DefKind::Function(_) => self.read(body.span, is_block)?,
            _ => !self.is_macro_name(body.span),
        };
        is_written.then_some(body.span)
    }

    /// Makes a function start with some statements, or gives a module a new function of them.
    pub fn starting_with(
        &self,
        host: DefId,
        statements: impl FnOnce(&mut Speller<'a>) -> String,
    ) -> Result<Change, String> {
        let room = self.room_in(host).ok_or(NO_HOST)?;
        Ok(self.spelled(host, |speller| {
            let statements = statements(speller);
            match self.defs[host].kind {
                DefKind::Module => Edit::insert(
                    room,
                    room.end,
                    &format!("\nasync fn mutant() {{ {statements} }}"),
                ),
                _ => Edit::wrap(room, &format!("{{ {statements} … }}")),
            }
        }))
    }

    /// Gives a struct or an enum a field, or a module a new struct with that field.
    pub fn holding(
        &self,
        host: DefId,
        ty: impl FnOnce(&mut Speller<'a>) -> String,
    ) -> Result<Change, String> {
        let (at, template) = self.room_for_field(host).ok_or(NO_HOST)?;
        Ok(self.spelled(host, |speller| {
            Edit::wrap(at, &template.replace('…', &ty(speller)))
        }))
    }

    /// An empty span, and the text to put there, with `…` for the field's type.
    pub fn room_for_field(&self, host: DefId) -> Option<(Span, &'static str)> {
        let (def, name) = (&self.defs[host], self.defs[host].span);
        let point = |span: Span, at: u32| Span {
            start: at,
            end: at,
            ..span
        };
        if matches!(def.kind, DefKind::Module) {
            return self
                .room_in(host)
                .map(|room| (point(room, room.end), "\nstruct Mutant(…);"));
        }
        let is_type = matches!(def.kind, DefKind::Struct(_) | DefKind::Enum(_));
        if !is_type || self.defs.is_stub(host) || !self.counts(host) || self.is_macro_name(name) {
            return None;
        }
        let (offset, template) = self.read(name, |_, rest| {
            let after_generics = past_generics(rest);
            let start = rest.len() - after_generics.len();
            match after_generics.chars().next()? {
                '(' => Some((start + 1, "…, ")),
                ';' => Some((start, "(…)")),
                '{' | 'w' => {
                    let is_enum = matches!(def.kind, DefKind::Enum(_));
                    let brace = start + after_generics.find('{')?;
                    Some((
                        brace + 1,
                        if is_enum {
                            "Mutant(…), "
                        } else {
                            "mutant: …, "
                        },
                    ))
                }
                _ => None,
            }
        })??;
        Some((point(name, name.end + offset as u32), template))
    }

    /// The change of one edit, with the dependencies that its paths need.
    pub fn spelled(&self, within: DefId, edit: impl FnOnce(&mut Speller<'a>) -> Edit) -> Change {
        let mut speller = Speller::new(self.program, self.defs[within].krate);
        let edits = vec![edit(&mut speller)];
        Change {
            edits,
            dependencies: speller.dependencies,
            doubt: None,
        }
    }
}

/// What follows the `<…>` that `text` may start with.
pub fn past_generics(text: &str) -> &str {
    let (text, mut depth) = (text.trim_start(), 0usize);
    for (at, c) in text.char_indices() {
        match c {
            '<' => depth += 1,
            _ if depth == 0 => return text[at..].trim_start(),
            '>' if !text[..at].ends_with('-') => depth -= 1,
            _ => {}
        }
    }
    ""
}
