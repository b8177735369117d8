//! Compiles the rules of a `macro_rules!`: each matcher to a small program, each body to a template.

use std::ops::Range;

use crate::syntax::Name;
use crate::syntax::tokens::{
    Delimiter, Fragment, Token, Tokens, is_macro_input, starts_with, tree_len,
};

#[derive(Debug)]
pub(super) struct Rule {
    pub program: Vec<Step>,
    pub variables: usize,
    pub template: Vec<Piece>,
}

/// `depth` counts the repetitions around a step.
#[derive(Debug)]
pub(super) enum Step {
    /// One token or operator.
    Exact(Tokens),
    Group(Delimiter, Vec<Step>),
    Bind {
        variable: usize,
        fragment: Fragment,
        depth: usize,
    },
    /// A repetition starts, in which these variables are bound.
    Begin {
        variables: Range<usize>,
        depth: usize,
    },
    /// Go on with the next step, and if that leads nowhere, with this one.
    OrElse(usize),
    Jump(usize),
}

#[derive(Debug)]
pub(super) enum Piece {
    Token(Token),
    Variable(usize),
    Crate,
    Group(Delimiter, Vec<Piece>),
    Repeat {
        body: Vec<Piece>,
        separator: Tokens,
        variables: Vec<usize>,
    },
}

pub(super) fn compile(tokens: &[Token], local_inner: bool) -> Option<Vec<Rule>> {
    let rules = tokens
        .split(|token| token.is(b';'))
        .filter(|rule| !rule.is_empty());
    let compile_rule = |rule: &[Token]| {
        let [matcher, _, _, body] = rule else {
            return None;
        };
        let mut compiler = Compiler {
            names: Vec::new(),
            local_inner,
        };
        let mut program = Vec::new();
        compiler.matcher(&matcher.content()?, 0, &mut program)?;
        let template = compiler.template(&body.content()?, &mut Vec::new())?;
        starts_with(&rule[1..], "=>").then_some(Rule {
            program,
            variables: compiler.names.len(),
            template,
        })
    };
    rules.map(compile_rule).collect()
}

struct Compiler {
    names: Vec<Name>,
    local_inner: bool,
}

/// `$(body) separator operator`
struct Repetition<'a> {
    body: Tokens,
    separator: &'a [Token],
    operator: &'a Token,
    len: usize,
}

impl<'a> Repetition<'a> {
    fn at_start_of(tokens: &'a [Token]) -> Option<Self> {
        let [dollar, group, rest @ ..] = tokens else {
            return None;
        };
        let body = dollar
            .is(b'$')
            .then(|| group.inside(Delimiter::Parenthesis))??;
        let is_operator = |tokens: &[Token]| {
            ["*", "+", "?"]
                .iter()
                .any(|operator| starts_with(tokens, operator))
        };
        let (separator, rest) = rest.split_at(if is_operator(rest) { 0 } else { tree_len(rest) });
        let operator = rest
            .first()
            .filter(|token| b"*+?".iter().any(|&byte| token.is(byte)))?;
        Some(Self {
            body,
            separator,
            operator,
            len: separator.len() + 3,
        })
    }
}

impl Compiler {
    fn matcher(
        &mut self,
        mut tokens: &[Token],
        depth: usize,
        program: &mut Vec<Step>,
    ) -> Option<()> {
        while let Some(first) = tokens.first() {
            let len = if let Some(repetition) = Repetition::at_start_of(tokens) {
                self.repetition(&repetition, depth, program)?;
                repetition.len
            } else if let [dollar, name, colon, kind, rest @ ..] = tokens
                && dollar.is(b'$')
                && colon.is(b':')
                && let (Some(name), Some(kind)) = (name.ident(), kind.ident())
            {
                let fragment = fragment_named(&kind.name, rest)?;
                program.push(Step::Bind {
                    variable: self.names.len(),
                    fragment,
                    depth,
                });
                self.names.push(name.name);
                4
            } else if let (Some(delimiter), Some(content)) = (first.delimiter(), first.content()) {
                let mut inner = Vec::new();
                self.matcher(&content, depth, &mut inner)?;
                program.push(Step::Group(delimiter, inner));
                1
            } else {
                program.push(Step::Exact(tokens[..tree_len(tokens)].into()));
                tree_len(tokens)
            };
            tokens = &tokens[len..];
        }
        Some(())
    }

    fn repetition(
        &mut self,
        repetition: &Repetition,
        depth: usize,
        program: &mut Vec<Step>,
    ) -> Option<()> {
        let (begin, first_variable) = (program.len(), self.names.len());
        let body = begin + 2;
        // Both are set below, once the body is known.
        program.extend([Step::Jump(body), Step::Jump(body)]);
        self.matcher(&repetition.body, depth + 1, program)?;
        if !repetition.operator.is(b'?') {
            let separator = (!repetition.separator.is_empty())
                .then(|| Step::Exact(repetition.separator.into()));
            program.push(Step::OrElse(
                program.len() + 2 + usize::from(separator.is_some()),
            ));
            program.extend(separator.into_iter().chain([Step::Jump(body)]));
        }
        program[begin] = Step::Begin {
            variables: first_variable..self.names.len(),
            depth,
        };
        if !repetition.operator.is(b'+') {
            program[begin + 1] = Step::OrElse(program.len());
        }
        Some(())
    }

    /// Adds the variables that it meets to `used`.
    fn template(&self, tokens: &[Token], used: &mut Vec<usize>) -> Option<Vec<Piece>> {
        let mut pieces = Vec::new();
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let name = tokens
                .get(at + 1)
                .filter(|_| token.is(b'$'))
                .and_then(Token::ident);
            let variable =
                name.and_then(|ident| self.names.iter().position(|&name| name == ident.name));
            let (piece, len) = if let Some(repetition) = Repetition::at_start_of(&tokens[at..]) {
                let mut variables = Vec::new();
                let body = self.template(&repetition.body, &mut variables)?;
                used.extend(&variables);
                (
                    Piece::Repeat {
                        body,
                        separator: repetition.separator.into(),
                        variables,
                    },
                    repetition.len,
                )
            } else if let Some(variable) = variable {
                used.push(variable);
                (Piece::Variable(variable), 2)
            } else if name.is_some_and(|ident| ident.name == "crate") {
                (Piece::Crate, 2)
            } else if let (Some(delimiter), Some(content)) = (token.delimiter(), token.content()) {
                (Piece::Group(delimiter, self.template(&content, used)?), 1)
            } else {
                if self.local_inner && is_bare_call(tokens, at) {
                    pieces.push(Piece::Crate);
                    pieces.extend(Token::path_separator(token.span).map(Piece::Token));
                }
                (Piece::Token(token.clone()), 1)
            };
            pieces.push(piece);
            at += len;
        }
        Some(pieces)
    }
}

/// Whether the token at `at` is the whole path of a macro call.
fn is_bare_call(tokens: &[Token], at: usize) -> bool {
    tokens
        .get(at + 2)
        .is_some_and(|input| input.delimiter().is_some())
        && tokens[at + 1].is(b'!')
        && is_macro_input(tokens, at + 2)
        && !(at > 1 && starts_with(&tokens[at - 2..], "::"))
}

fn fragment_named(name: &str, follows: &[Token]) -> Option<Fragment> {
    Some(match name {
        "block" => Fragment::Block,
        "expr" | "expr_2021" => Fragment::Expr,
        "ident" => Fragment::Ident,
        "item" => Fragment::Item,
        "lifetime" => Fragment::Lifetime,
        "literal" => Fragment::Literal,
        "meta" => Fragment::Meta,
        // Only before 2021 may a `|` follow, and then it is no part of the pattern.
        "pat" if !starts_with(follows, "|") => Fragment::Pat,
        "pat" | "pat_param" => Fragment::PatParam,
        "path" => Fragment::Path,
        "stmt" => Fragment::Stmt,
        "tt" => Fragment::Tree,
        "ty" => Fragment::Type,
        "vis" => Fragment::Visibility,
        _ => return None,
    })
}
