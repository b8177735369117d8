//! Writes a body as text that shows its structure. A name that a macro wrote has a `'` after it.

use crate::syntax::{
    Anchor, Body, Cfg, ExprId, ExprKind as E, Hygiene, Ident, Literal, PatId, PatKind, Path,
    StatementKind,
};

pub fn body(body: &Body) -> String {
    Printer(body).expr(body.root)
}

struct Printer<'a>(&'a Body);

fn local(ident: Ident) -> String {
    format!(
        "{}{}",
        ident.name,
        if ident.hygiene == Hygiene::default() {
            ""
        } else {
            "'"
        }
    )
}

/// Of a path from a crate's root, only the last segment.
fn path(path: &Path) -> String {
    let names: Vec<_> = path
        .segments
        .iter()
        .map(|segment| segment.ident.name.as_str())
        .collect();
    match (&path.anchor, &path.segments[..]) {
        (Anchor::Scope, [only]) => local(only.ident),
        (Anchor::Crate(_) | Anchor::Extern, [.., last]) => last.ident.name.to_string(),
        _ => names.join("::"),
    }
}

fn literal(literal: Literal) -> String {
    match literal {
        Literal::Int(Some(value), _) => value.to_string(),
        Literal::Bool(value) => value.to_string(),
        other => format!("{other:?}"),
    }
}

fn under(cfg: Cfg) -> String {
    if cfg.is_always() {
        String::new()
    } else {
        format!("#[{cfg}] ")
    }
}

fn joined<T>(
    all: impl IntoIterator<Item = T>,
    separator: &str,
    show: impl FnMut(T) -> String,
) -> String {
    all.into_iter()
        .map(show)
        .collect::<Vec<_>>()
        .join(separator)
}

impl Printer<'_> {
    fn list(&self, ids: &[ExprId]) -> String {
        joined(ids, ", ", |&id| self.expr(id))
    }

    fn after(&self, word: &str, id: Option<ExprId>) -> String {
        id.map(|id| format!("{word}{}", self.expr(id)))
            .unwrap_or_default()
    }

    fn expr(&self, id: ExprId) -> String {
        let e = |id: &ExprId| self.expr(*id);
        let label = |label: &Option<Ident>| {
            label
                .map(|label| format!(" {}", local(label)))
                .unwrap_or_default()
        };
        match &self.0[id].kind {
            E::Literal(value) => literal(*value),
            E::Path(it) => path(it),
            E::Call { callee, args } => format!("{}({})", e(callee), self.list(args)),
            E::MethodCall {
                receiver,
                method,
                args,
                ..
            } => format!("{}.{}({})", e(receiver), method.name, self.list(args)),
            E::Field { base, field } => format!("{}.{}", e(base), field.name),
            E::Struct {
                path: name, fields, ..
            } => {
                format!(
                    "{} {{ {} }}",
                    path(name),
                    joined(fields, ", ", |(name, value)| format!(
                        "{}: {}",
                        name.name,
                        e(value)
                    ))
                )
            }
            E::Tuple(parts) => format!("({})", self.list(parts)),
            E::Array(parts) => format!("[{}]", self.list(parts)),
            E::Borrow(_, inner) => format!("&{}", e(inner)),
            E::Unary(op, inner) => format!("{op:?}({})", e(inner)),
            E::Binary(op, left, right) => format!("{op:?}({}, {})", e(left), e(right)),
            E::Try(inner) => format!("{}?", e(inner)),
            E::Await(inner) => format!("{}.await", e(inner)),
            E::Block(block) => {
                let statements = block
                    .statements
                    .iter()
                    .map(|statement| match statement.kind {
                        StatementKind::Expr(expr) => {
                            format!("{}{};", under(statement.cfg), e(&expr))
                        }
                        StatementKind::Let {
                            pattern,
                            value,
                            otherwise,
                            ..
                        } => {
                            let rest = self.after(" = ", value) + &self.after(" else ", otherwise);
                            format!(
                                "{}let {}{rest};",
                                under(statement.cfg),
                                self.pattern(pattern)
                            )
                        }
                    });
                let inside = joined(statements.chain(block.tail.iter().map(e)), " ", |line| line);
                if block.is_scope {
                    format!("{{ {inside} }}")
                } else {
                    format!("<{inside}>")
                }
            }
            E::Closure { params, body, .. } => format!(
                "|{}| {}",
                joined(params, ", ", |param| self.pattern(param.0)),
                e(body)
            ),
            E::If {
                condition,
                then,
                otherwise,
            } => format!(
                "if {} {}{}",
                e(condition),
                e(then),
                self.after(" else ", *otherwise)
            ),
            E::Let { pattern, value } => format!("let {} = {}", self.pattern(*pattern), e(value)),
            E::Match { value, arms } => {
                let arms = joined(arms, ", ", |arm| {
                    format!(
                        "{}{}{} => {}",
                        under(arm.cfg),
                        self.pattern(arm.pattern),
                        self.after(" if ", arm.guard),
                        e(&arm.body)
                    )
                });
                format!("match {} {{ {arms} }}", e(value))
            }
            E::Loop { label: name, body } => format!("loop{} {}", label(name), e(body)),
            E::Break { label: name, value } => {
                format!("break{}{}", label(name), self.after(" ", *value))
            }
            E::Conditional(cfg, inner) => under(*cfg) + &e(inner),
            E::CfgTest(cfg) => format!("cfg({cfg})"),
            E::Macro { expansion, .. } => e(expansion),
            E::Format(args) => {
                let args = joined(args, ", ", |arg| {
                    format!(
                        "{}:{}",
                        e(&arg.value),
                        joined(&arg.traits, "+", ToString::to_string)
                    )
                });
                format!("Format({args})")
            }
            E::Select { arms, otherwise } => {
                let arms = joined(arms, ", ", |arm| {
                    format!(
                        "{} = {}{} => {}",
                        self.pattern(arm.pattern),
                        e(&arm.future),
                        self.after(" if ", arm.condition),
                        e(&arm.body)
                    )
                });
                format!("Select({arms}{})", self.after(", else ", *otherwise))
            }
            E::Opaque { why, found } => format!("{why:?}({})", self.list(found)),
            other => {
                let name: String = format!("{other:?}")
                    .chars()
                    .take_while(char::is_ascii_alphabetic)
                    .collect();
                format!("{name}({})", self.list(&self.0.children(id)))
            }
        }
    }

    fn pattern(&self, id: PatId) -> String {
        let mut parts = Vec::new();
        self.0
            .for_each_subpattern(id, |part| parts.push(self.pattern(part)));
        match &self.0[id].kind {
            PatKind::Wildcard => "_".to_owned(),
            PatKind::Name { ident, .. } => local(*ident),
            PatKind::Literal(value) => literal(*value),
            PatKind::Path(name) => path(name),
            PatKind::Or(_) => parts.join(" | "),
            PatKind::TupleStruct { path: name, .. } | PatKind::Struct { path: name, .. } => {
                format!("{}({})", path(name), parts.join(", "))
            }
            PatKind::Unknown => "?".to_owned(),
            _ => format!("({})", parts.join(", ")),
        }
    }
}
