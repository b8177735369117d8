//! The one method that each derivable trait requires.

use crate::syntax::lower::extern_path;
use crate::syntax::{
    Anchor, Function, GenericArg, GenericParam, Generics, Ident, Mutability, Path, TypeRef,
};
use crate::workspace::Span;

/// Its name, and its signature without a body.
pub(super) fn required_method(derive: &str, span: Span) -> Option<(&'static str, Function)> {
    let local = |names: &[&str]| {
        let segments = names.iter().map(|name| Ident::new(name, span).into());
        TypeRef::Path(Path {
            anchor: Anchor::Scope,
            segments: segments.collect(),
        })
    };
    let outside =
        |path: &str, args: Vec<TypeRef>| TypeRef::Path(with_args(extern_path(path, span), args));
    let own = || local(&["Self"]);
    let lent = || TypeRef::Reference(Mutability::Shared, Box::new(own()));
    let mutable = |ty| TypeRef::Reference(Mutability::Mutable, Box::new(ty));
    let ordering = || outside("std::cmp::Ordering", vec![]);
    let result = |value| outside("std::result::Result", vec![value, local(&["__T", "Error"])]);
    let (name, bound, params, result) = match derive {
        "Clone" => ("clone", None, vec![lent()], own()),
        "Debug" | "Display" => {
            let formatter = mutable(outside("std::fmt::Formatter", vec![]));
            (
                "fmt",
                None,
                vec![lent(), formatter],
                outside("std::fmt::Result", vec![]),
            )
        }
        "Default" => ("default", None, vec![], own()),
        "PartialEq" => ("eq", None, vec![lent(), lent()], local(&["bool"])),
        "PartialOrd" => (
            "partial_cmp",
            None,
            vec![lent(), lent()],
            outside("std::option::Option", vec![ordering()]),
        ),
        "Ord" => ("cmp", None, vec![lent(), lent()], ordering()),
        "Hash" => (
            "hash",
            Some("std::hash::Hasher"),
            vec![lent(), mutable(local(&["__T"]))],
            TypeRef::Tuple(vec![]),
        ),
        "Serialize" => (
            "serialize",
            Some("serde::Serializer"),
            vec![lent(), local(&["__T"])],
            result(local(&["__T", "Ok"])),
        ),
        "Deserialize" => (
            "deserialize",
            Some("serde::Deserializer"),
            vec![local(&["__T"])],
            result(own()),
        ),
        "From" => ("from", None, vec![], own()),
        _ => return None,
    };
    let mut generics = Generics::default();
    if let Some(bound) = bound {
        generics.params.push(GenericParam {
            name: "__T".into(),
            default: None,
        });
        generics.add(local(&["__T"]), vec![extern_path(bound, span)]);
    }
    let has_self = matches!(params.first(), Some(TypeRef::Reference(..)));
    Some((
        name,
        Function {
            generics,
            params,
            has_self,
            result,
            is_async: false,
            body: None,
        },
    ))
}

pub(super) fn with_args(mut path: Path, args: Vec<TypeRef>) -> Path {
    if let Some(last) = path.segments.last_mut() {
        last.args = args.into_iter().map(GenericArg::Type).collect();
    }
    path
}
