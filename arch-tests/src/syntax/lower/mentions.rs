//! The names in constant expressions and attributes, which have no body or signature to be read in.

use syn::Expr as E;

use super::Lowerer;
use crate::syntax::attributes::Attributes;
use crate::syntax::template::fill;
use crate::syntax::{Anchor, GenericArg, Mentioned, Path, TypeRef};

/// The options of derives that name a type in a string, and that no generated body has.
const TYPE_OPTIONS: [(&str, &str); 2] = [("serde", "remote"), ("sqlx", "try_from")];

impl Lowerer {
    pub(super) fn mention_values(&mut self, value: &syn::Expr) {
        let mut waiting = vec![value];
        while let Some(value) = waiting.pop() {
            match value {
                E::Path(path) => {
                    let path = self.qualified_path(path.qself.as_ref(), &path.path);
                    self.mention(path, Mentioned::Value);
                }
                E::Macro(call) => {
                    let path = self.path(&call.mac.path);
                    self.mention(path, Mentioned::Macro);
                }
                E::Binary(binary) => waiting.extend([&*binary.right, &*binary.left]),
                E::Index(it) => waiting.extend([&*it.index, &*it.expr]),
                E::Call(call) => waiting.extend(call.args.iter().chain([&*call.func])),
                E::MethodCall(call) => waiting.extend(call.args.iter().chain([&*call.receiver])),
                E::Array(syn::ExprArray { elems, .. }) | E::Tuple(syn::ExprTuple { elems, .. }) => {
                    waiting.extend(elems)
                }
                E::Cast(syn::ExprCast { expr, .. })
                | E::Paren(syn::ExprParen { expr, .. })
                | E::Group(syn::ExprGroup { expr, .. })
                | E::Unary(syn::ExprUnary { expr, .. })
                | E::Reference(syn::ExprReference { expr, .. })
                | E::Field(syn::ExprField { base: expr, .. }) => waiting.push(expr),
                E::If(it) => {
                    waiting.extend(it.else_branch.as_ref().map(|(_, branch)| &**branch));
                    waiting.extend(values_in(&it.then_branch).chain([&*it.cond]));
                }
                E::Match(it) => {
                    waiting.extend(it.arms.iter().map(|arm| &*arm.body).chain([&*it.expr]))
                }
                E::Block(syn::ExprBlock { block, .. }) | E::Const(syn::ExprConst { block, .. }) => {
                    waiting.extend(values_in(block))
                }
                _ => {}
            }
        }
    }

    pub(super) fn mention_types_in(&mut self, attributes: &Attributes) {
        for (derive, name) in TYPE_OPTIONS {
            let options = attributes.named(derive).flat_map(|it| it.options());
            for option in options.filter(|option| option.name() == name) {
                let Some((text, string)) = option.string().zip(option.input.first()) else {
                    continue;
                };
                if let Ok(ty) = self.type_from(&fill(&text, string.span, &[])) {
                    self.mention_type(&ty);
                }
            }
        }
    }

    fn mention(&mut self, path: Path, what: Mentioned) {
        if let Anchor::Type(holder, _) = &path.anchor {
            self.mention_type(holder);
        }
        for arg in path.segments.iter().flat_map(|segment| &segment.args) {
            if let GenericArg::Type(ty) = arg {
                self.mention_type(ty);
            }
        }
        self.mentions.push((path, what));
    }

    fn mention_type(&mut self, ty: &TypeRef) {
        match ty {
            TypeRef::Path(path) => self.mention(path.clone(), Mentioned::Type),
            TypeRef::Reference(_, inner)
            | TypeRef::Pointer(inner)
            | TypeRef::Array(inner)
            | TypeRef::Slice(inner) => self.mention_type(inner),
            TypeRef::Tuple(parts) => parts.iter().for_each(|part| self.mention_type(part)),
            _ => {}
        }
    }
}

fn values_in(block: &syn::Block) -> impl Iterator<Item = &syn::Expr> {
    block.stmts.iter().filter_map(|statement| match statement {
        syn::Stmt::Expr(value, _) => Some(value),
        syn::Stmt::Local(local) => local.init.as_ref().map(|init| &*init.expr),
        _ => None,
    })
}
