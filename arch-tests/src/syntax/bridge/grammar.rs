//! The kinds of list that `syn` can read a piece at a time, and where each of them stands.

use std::any::Any;
use std::rc::Rc;

use proc_macro2::extra::DelimSpan;
use syn::Token;
use syn::parse::{Parse, ParseStream};
use syn::visit::{self, Visit};

use super::number_of;
use crate::syntax::tokens::{Delimiter, Token, starts_with};

/// What a list is made of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::syntax) enum Grammar {
    /// Exactly one [`syn::Expr`].
    Expr,
    Exprs,
    Statements,
    Arms,
    /// Of [`Initialiser`]s.
    Initialisers,
    Items,
    TraitItems,
    ImplItems,
    /// Of [`syn::FnArg`]s. A variadic `...` is left out.
    Parameters,
    NamedFields,
    Variants,
    UseTrees,
}

/// What stands in the braces of a struct expression.
pub(in crate::syntax) enum Initialiser {
    Field(Box<syn::FieldValue>),
    Rest(Option<Box<syn::Expr>>),
}

/// A list as `syn` has read it.
pub(super) struct Trees {
    /// A `Vec` of the grammar's elements.
    pub elements: Rc<dyn Any>,
    /// The groups in them that hold a list too, by the numbers of their tags.
    pub lists: Vec<(usize, Grammar)>,
}

impl Grammar {
    pub(super) fn parse(self, input: ParseStream) -> syn::Result<Trees> {
        Ok(match self {
            Self::Expr => Trees::of::<syn::Expr>(vec![input.parse()?]),
            Self::Exprs => Trees::of(separated(input, syn::Expr::parse)?),
            Self::Statements => {
                syn::Attribute::parse_inner(input)?;
                Trees::of(syn::Block::parse_within(input)?)
            }
            Self::Arms => {
                let arms = std::iter::from_fn(|| (!input.is_empty()).then(|| input.parse()));
                Trees::of::<syn::Arm>(arms.collect::<syn::Result<_>>()?)
            }
            Self::Initialisers => Trees::of(separated(input, Initialiser::parse)?),
            Self::Items => Trees::of(items::<syn::Item>(input)?),
            Self::TraitItems => Trees::of(items::<syn::TraitItem>(input)?),
            Self::ImplItems => Trees::of(items::<syn::ImplItem>(input)?),
            Self::Parameters => {
                let all = separated(input, |input| {
                    match input.parse::<Option<Token![...]>>()? {
                        Some(_) => Ok(None),
                        None => input.parse().map(Some),
                    }
                })?;
                Trees::of::<syn::FnArg>(all.into_iter().flatten().collect())
            }
            Self::NamedFields => Trees::of(separated(input, syn::Field::parse_named)?),
            Self::Variants => Trees::of(separated(input, syn::Variant::parse)?),
            Self::UseTrees => Trees::of(separated(input, syn::UseTree::parse)?),
        })
    }

    /// Not if something in the list is valid only at its start or its end.
    pub(super) fn can_cut(self, tokens: &[Token]) -> bool {
        let any = |test: fn(&[Token]) -> bool| (0..tokens.len()).any(|at| test(&tokens[at..]));
        match self {
            Self::Statements => {
                !any(|rest| matches!(rest, [pound, bang, ..] if pound.is(b'#') && bang.is(b'!')))
            }
            Self::Parameters => {
                let is_receiver =
                    |rest: &[Token]| rest[0].is_word("self") && !starts_with(&rest[1..], "::");
                let second = self.first_len(tokens);
                !any(|rest| rest[0].is(b'.') && starts_with(rest, "..."))
                    && !(second..tokens.len()).any(|at| is_receiver(&tokens[at..]))
            }
            _ => true,
        }
    }

    /// How many tokens the first element seems to have. If that is too few, they do not parse.
    pub(super) fn first_len(self, tokens: &[Token]) -> usize {
        let starts_anew = |next: &Token| {
            next.is(b'#')
                || next.ident().is_some() && !matches!(next.keyword(), Some("else" | "as" | "in"))
        };
        let is_block_before = |at: usize, test: &dyn Fn(&Token) -> bool| {
            tokens[at].is_in(Delimiter::Brace) && tokens.get(at + 1).is_some_and(test)
        };
        let is_last = |&at: &usize| match self {
            Self::Expr => false,
            Self::Items | Self::TraitItems | Self::ImplItems => {
                tokens[at].is(b';') || is_block_before(at, &starts_anew)
            }
            Self::Statements => {
                tokens[at].is(b';')
                    || is_block_before(at, &starts_anew)
                        && matches!(
                            tokens[0].keyword(),
                            Some("if" | "match" | "for" | "while" | "loop")
                        )
            }
            Self::Arms => {
                tokens[at].is(b',')
                    || is_block_before(at, &|next| !b",.?".iter().any(|&byte| next.is(byte)))
                        && matches!(&tokens[..at], [.., a, b] if a.is(b'=') && a.is_joint() && b.is(b'>'))
            }
            _ => tokens[at].is(b','),
        };
        (0..tokens.len())
            .find(is_last)
            .map_or(tokens.len(), |at| at + 1)
    }
}

impl Trees {
    fn of<T: Element>(mut elements: Vec<T>) -> Self {
        let mut finder = Finder::default();
        elements.iter().for_each(|it| it.search(&mut finder));
        elements.shrink_to_fit();
        Self {
            elements: Rc::new(elements),
            lists: finder.0,
        }
    }
}

fn separated<T>(
    input: ParseStream,
    element: impl Fn(ParseStream) -> syn::Result<T>,
) -> syn::Result<Vec<T>> {
    let mut all = Vec::with_capacity(1);
    while !input.is_empty() {
        all.push(element(input)?);
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
    }
    Ok(all)
}

fn items<T: Parse>(input: ParseStream) -> syn::Result<Vec<T>> {
    let mut all = Vec::with_capacity(1);
    while !input.is_empty() {
        // A macro's `$(…);*` may leave a `;` between items.
        if input.parse::<Option<Token![;]>>()?.is_none() {
            all.push(input.parse()?);
        }
    }
    Ok(all)
}

impl Parse for Initialiser {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        if input.parse::<Option<Token![..]>>()?.is_none() {
            return input.parse().map(Self::Field);
        }
        let rest = (!input.is_empty()).then(|| input.parse()).transpose()?;
        match input.is_empty() {
            true => Ok(Self::Rest(rest)),
            false => Err(input.error("unexpected token")),
        }
    }
}

/// Finds the groups whose content the lowering asks the bridge for. It has to match that: of any
/// other group, the lowering reads what is in the tree.
#[derive(Default)]
struct Finder(Vec<(usize, Grammar)>);

impl Finder {
    fn found(&mut self, group: &DelimSpan, grammar: Grammar) {
        self.0.push((number_of(group.join()), grammar));
    }
}

trait Element: 'static {
    fn search(&self, finder: &mut Finder);
}

macro_rules! elements {
    ($($ty:ident $visit:ident,)*) => {$(
        impl Element for syn::$ty {
            fn search(&self, finder: &mut Finder) {
                finder.$visit(self);
            }
        }
    )*};
}

elements! {
    Expr visit_expr,
    Stmt visit_stmt,
    Arm visit_arm,
    Item visit_item,
    TraitItem visit_trait_item,
    ImplItem visit_impl_item,
    FnArg visit_fn_arg,
    Field visit_field,
    Variant visit_variant,
    UseTree visit_use_tree,
}

impl Element for Initialiser {
    fn search(&self, finder: &mut Finder) {
        match self {
            Self::Field(field) => field.expr.search(finder),
            Self::Rest(rest) => rest.iter().for_each(|rest| rest.search(finder)),
        }
    }
}

impl Visit<'_> for Finder {
    fn visit_expr(&mut self, expr: &syn::Expr) {
        use syn::Expr as E;
        match expr {
            E::Call(syn::ExprCall { paren_token, .. })
            | E::MethodCall(syn::ExprMethodCall { paren_token, .. })
            | E::Tuple(syn::ExprTuple { paren_token, .. }) => {
                self.found(&paren_token.span, Grammar::Exprs)
            }
            E::Array(it) => self.found(&it.bracket_token.span, Grammar::Exprs),
            E::Index(it) => self.found(&it.bracket_token.span, Grammar::Expr),
            E::Match(it) => self.found(&it.brace_token.span, Grammar::Arms),
            E::Struct(it) => self.found(&it.brace_token.span, Grammar::Initialisers),
            _ => {}
        }
        visit::visit_expr(self, expr);
    }

    fn visit_block(&mut self, block: &syn::Block) {
        self.found(&block.brace_token.span, Grammar::Statements);
        visit::visit_block(self, block);
    }

    fn visit_item(&mut self, item: &syn::Item) {
        use syn::Item as I;
        match item {
            I::Impl(it) => self.found(&it.brace_token.span, Grammar::ImplItems),
            I::Trait(it) => self.found(&it.brace_token.span, Grammar::TraitItems),
            I::Enum(it) => self.found(&it.brace_token.span, Grammar::Variants),
            I::Mod(syn::ItemMod {
                content: Some((braces, _)),
                ..
            }) => self.found(&braces.span, Grammar::Items),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_signature(&mut self, signature: &syn::Signature) {
        self.found(&signature.paren_token.span, Grammar::Parameters);
    }

    fn visit_fields_named(&mut self, fields: &syn::FieldsNamed) {
        self.found(&fields.brace_token.span, Grammar::NamedFields);
    }

    fn visit_use_group(&mut self, group: &syn::UseGroup) {
        self.found(&group.brace_token.span, Grammar::UseTrees);
    }

    fn visit_variant(&mut self, variant: &syn::Variant) {
        self.visit_fields(&variant.fields);
    }

    fn visit_pat(&mut self, pattern: &syn::Pat) {
        if let syn::Pat::Guard(guarded) = pattern {
            self.visit_expr(&guarded.guard);
        }
    }

    fn visit_attribute(&mut self, _: &syn::Attribute) {}

    fn visit_field(&mut self, _: &syn::Field) {}

    fn visit_generic_argument(&mut self, _: &syn::GenericArgument) {}

    fn visit_generics(&mut self, _: &syn::Generics) {}

    fn visit_type(&mut self, _: &syn::Type) {}
}
