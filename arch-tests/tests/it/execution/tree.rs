//! A program as a tree of forms: how one is drawn, written out and made smaller.

use std::fmt;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use proptest::prelude::*;
use proptest::strategy::Union;
use quote::{format_ident, quote};

use super::forms::{Form, Sort};
use super::scope::Scope;

/// A form, with a tree for each of its holes.
#[derive(Clone)]
pub struct Tree {
    sort: Sort,
    form: &'static Form,
    parts: Vec<Tree>,
}

impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.form.code, self.parts)
    }
}

/// Where another form goes.
struct Hole {
    sort: Sort,
    /// The words that change the scope.
    words: String,
}

/// The holes of a form of this sort, in the order in which they are written.
fn holes(form: &Form, sort: Sort) -> Vec<Hole> {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let pieces: Vec<&str> = form.code.split_inclusive(|c| !is_word(c)).collect();
    let hole = |(index, piece): (usize, &&str)| {
        let sort = hole_sort(piece.trim_end_matches(|c| !is_word(c)), sort)?;
        let rest = pieces[index + 1..].iter().flat_map(|it| it.chars());
        let words = rest.take_while(|&c| piece.ends_with('[') && c != ']');
        Some(Hole {
            sort,
            words: words.collect(),
        })
    };
    pieces.iter().enumerate().filter_map(hole).collect()
}

fn hole_sort(word: &str, own: Sort) -> Option<Sort> {
    Sort::named(word).or((word == "INNER").then_some(own))
}

/// Trees that start with one of `forms`, and nest about `depth` deep.
pub fn trees(
    forms: impl Iterator<Item = &'static Form>,
    sort: Sort,
    scope: Scope,
    depth: u32,
) -> BoxedStrategy<Tree> {
    let ends = |form: &Form| holes(form, sort).iter().all(|hole| hole.sort < sort);
    let fitting = forms.filter(|form| scope.has(form.needs) && (depth > 0 || ends(form)));
    let indexed: Vec<&Form> = fitting.collect();
    let weighted = indexed
        .iter()
        .enumerate()
        .map(|(index, form)| (form.weight, Just(index)));
    Union::new_weighted(weighted.collect())
        .prop_flat_map(move |index| {
            let form = indexed[index];
            let part = |hole: Hole| {
                // What is beside the point stays small, so that every input can be run.
                let depth = match hole.sort {
                    Sort::Cond | Sort::Noise => depth.saturating_sub(1).min(1),
                    _ if hole.sort == sort => depth.saturating_sub(1),
                    _ => depth.min(2).saturating_sub(u32::from(hole.sort > sort)),
                };
                trees(hole.sort.forms(), hole.sort, scope.with(&hole.words), depth)
            };
            let parts: Vec<_> = holes(form, sort).into_iter().map(part).collect();
            parts.prop_map(move |parts| Tree { sort, form, parts })
        })
        .boxed()
}

impl Tree {
    /// Its items, or nothing if a form is out of the scope that it needs.
    pub fn written(&self, scope: &Scope) -> Option<TokenStream> {
        let mut module = Module::default();
        let entry = module.write(self, scope)?;
        let items = module.items;
        Some(quote!(#entry #items))
    }

    /// Each tree that has one form fewer, or a plainer one.
    pub fn smaller(&self) -> Vec<Self> {
        let mut all = Vec::new();
        for (index, part) in self.parts.iter().enumerate() {
            let mut others = vec![Self::plainest(part.sort)];
            part.collect_below(part.sort, &mut others);
            others.retain(|other| other.size() < part.size());
            for other in others.into_iter().chain(part.smaller()) {
                let mut tree = self.clone();
                tree.parts[index] = other;
                all.push(tree);
            }
        }
        all
    }

    /// The plainest form of a sort counts for least.
    pub fn size(&self) -> usize {
        let is_plainest = self
            .sort
            .forms()
            .take(1)
            .any(|it| it.code == self.form.code);
        let own = if is_plainest { 1 } else { 4 };
        own + self.parts.iter().map(Self::size).sum::<usize>()
    }

    fn plainest(sort: Sort) -> Self {
        let form = sort.forms().next().unwrap();
        let parts = holes(form, sort).into_iter();
        let parts = parts.map(|hole| Self::plainest(hole.sort)).collect();
        Self { sort, form, parts }
    }

    fn collect_below(&self, sort: Sort, found: &mut Vec<Self>) {
        for part in &self.parts {
            found.extend((part.sort == sort).then(|| part.clone()));
            part.collect_below(sort, found);
        }
    }
}

#[derive(Default)]
struct Module {
    items: TokenStream,
    forms: usize,
}

/// One form, while it is being written.
struct Writing<'a> {
    sort: Sort,
    parts: std::slice::Iter<'a, Tree>,
    scope: &'a Scope,
    number: usize,
}

impl Module {
    fn write(&mut self, tree: &Tree, scope: &Scope) -> Option<TokenStream> {
        self.forms += 1;
        let mut form = Writing {
            sort: tree.sort,
            parts: tree.parts.iter(),
            scope,
            number: self.forms,
        };
        let code = scope.has(tree.form.needs).then_some(tree.form.code)?;
        self.fill(code.parse().unwrap(), &mut form)
    }

    fn fill(&mut self, code: TokenStream, form: &mut Writing<'_>) -> Option<TokenStream> {
        let mut filled = TokenStream::new();
        let mut tokens = code.into_iter().peekable();
        while let Some(token) = tokens.next() {
            let word = match &token {
                TokenTree::Group(group) => {
                    let inner = Group::new(group.delimiter(), self.fill(group.stream(), form)?);
                    filled.extend(quote!(#inner));
                    continue;
                }
                _ => token.to_string(),
            };
            let mut group = |delimiter| {
                let is_it = |it: &TokenTree| matches!(it, TokenTree::Group(it) if it.delimiter() == delimiter);
                match tokens.next_if(is_it) {
                    Some(TokenTree::Group(group)) => group.stream(),
                    _ => TokenStream::new(),
                }
            };
            filled.extend(match word.as_str() {
                "KEY" if form.scope.has("item") => quote!(item),
                "KEY" => quote!(0),
                "PARAMS" if form.scope.has("event") => quote!(event: &Event),
                "ARGS" if form.scope.has("event") => quote!(event),
                "PARAMS" | "ARGS" => quote!(),
                "ITEMS" => {
                    let items = self.fill(group(Delimiter::Brace), form)?;
                    self.items.extend(items);
                    quote!()
                }
                _ if hole_sort(&word, form.sort).is_some() => {
                    let scope = form.scope.with(&group(Delimiter::Bracket).to_string());
                    self.write(form.parts.next().unwrap(), &scope)?
                }
                _ if word.len() > 1 && word.ends_with('_') => {
                    let name = format_ident!("{word}{}", form.number);
                    quote!(#name)
                }
                _ => quote!(#token),
            });
        }
        Some(filled)
    }
}
