//! Writes code that names an item from anywhere in a crate, adding a dependency where one is missing.

use super::edit::ANY;
use super::subjects::Subject;
use crate::resolve::{CrateId, DefId, DefKind, Head, Program, Res, Ty};
use crate::syntax::Mutability;
use crate::workspace::{Dependency, DependencySource};

pub struct Speller<'a> {
    program: &'a Program,
    krate: CrateId,
    pub dependencies: Vec<(CrateId, Dependency)>,
}

impl<'a> Speller<'a> {
    pub fn new(program: &'a Program, krate: CrateId) -> Self {
        Self {
            program,
            krate,
            dependencies: Vec::new(),
        }
    }

    /// An expression that calls, constructs or uses it.
    pub fn call(&mut self, subject: Subject) -> String {
        let kind = subject
            .res()
            .def()
            .map(|def| &self.program.defs()[def].kind);
        match (subject, kind) {
            (_, Some(DefKind::Function(function))) => {
                let args = vec![ANY; function.params.len()].join(", ");
                format!("{}({args})", self.mention(subject))
            }
            (Subject::ForeignFunction(_), _) => format!("{}()", self.mention(subject)),
            _ => self.mention(subject),
        }
    }

    /// As [`Self::call`], and awaited if it may give a future, which would otherwise do nothing.
    pub fn finished_call(&mut self, subject: Subject) -> String {
        let program = self.program;
        let may_defer = |def: DefId| match &program.defs()[def].kind {
            DefKind::Function(function) => {
                let result = program.signature(def).result;
                let is_plain =
                    result == Ty::UNIT || result.adt() == program.std_item("result::Result");
                function.is_async || !is_plain
            }
            _ => false,
        };
        match subject.res().def().is_none_or(may_defer) {
            true => format!("{}.await", self.call(subject)),
            false => self.call(subject),
        }
    }

    /// An expression that names it.
    pub fn mention(&mut self, subject: Subject) -> String {
        match subject {
            Subject::Value(def) => self.value(def),
            Subject::Inherited(ty, method) => {
                let owner = self.program.declaring_trait(method).unwrap_or(method);
                let name = self.program.defs()[method].name;
                format!(
                    "<{} as {}>::r#{name}",
                    self.ty(ty),
                    self.path(Res::Def(owner))
                )
            }
            Subject::ForeignFunction(_) => self.path(subject.res()),
            Subject::Construction(res) => format!("{} {{ ..{ANY} }}", self.path(res)),
            Subject::Macro(Res::Def(def)) => {
                let defs = self.program.defs();
                format!(
                    "{}::r#{}!()",
                    self.path(Res::Def(defs.crate_of(def).root)),
                    defs[def].name
                )
            }
            Subject::Macro(res) => format!("{}!()", self.path(res)),
            Subject::Type(res) => format!("::std::mem::size_of::<{}>()", self.type_named(res)),
            Subject::Module(def) => format!("{{ use {} as _; }}", self.path(Res::Def(def))),
        }
    }

    /// A type, or a boxed `dyn` of a trait, with `_` for its arguments.
    pub fn type_named(&mut self, res: Res) -> String {
        let path = self.path(res);
        match res.def().map(|def| (def, &self.program.defs()[def].kind)) {
            Some((_, DefKind::Trait(_))) => format!("::std::boxed::Box<dyn {path}>"),
            Some((def, _)) => format!(
                "{path}<{}>",
                vec!["_"; self.program.param_count(def)].join(", ")
            ),
            None => path,
        }
    }

    /// It ignores privacy, as name resolution does.
    pub fn path(&mut self, res: Res) -> String {
        let defs = self.program.defs();
        let (start, names): (String, Vec<&str>) = match res {
            Res::Foreign(path) => {
                let mut names = path.as_str().split("::");
                let krate = names.next().unwrap_or_default();
                (self.outside_crate(krate), names.collect())
            }
            Res::Def(def) => {
                let mut names: Vec<&str> = defs
                    .ancestors(def)
                    .map(|it| defs[it].name.as_str())
                    .collect();
                let krate = names.pop().unwrap_or_default();
                names.reverse();
                let start = match defs[def].krate {
                    _ if defs.is_stub(def) => self.outside_crate(krate),
                    own if own == self.krate => "crate".to_owned(),
                    other => self.dependency(DependencySource::Member(other.0 as usize)),
                };
                (start, names)
            }
        };
        names
            .iter()
            .fold(start, |path, name| format!("{path}::r#{name}"))
    }

    fn value(&mut self, def: DefId) -> String {
        let defs = self.program.defs();
        let name = defs[def].name;
        match defs[def].parent.map(|parent| (parent, &defs[parent].kind)) {
            Some((parent, DefKind::Trait(_))) => {
                let path = self.path(Res::Def(parent));
                format!("<dyn {path} as {path}>::r#{name}")
            }
            Some((parent, DefKind::Impl(_))) => {
                let header = self.program.impl_header(parent);
                let bound = header.bound.map(|it| format!(" as {}", self.ty(it)));
                format!(
                    "<{}{}>::r#{name}",
                    self.ty(header.self_ty),
                    bound.unwrap_or_default()
                )
            }
            _ => self.path(Res::Def(def)),
        }
    }

    fn ty(&mut self, ty: Ty) -> String {
        let args = ty
            .args()
            .iter()
            .filter(|it| !matches!(it.head(), Head::Binding(_)));
        let args: Vec<String> = args.map(|&it| self.ty(it)).collect();
        let list = args.join(", ");
        match ty.head() {
            Head::Adt(def) | Head::Bound(def) => format!("{}<{list}>", self.path(Res::Def(def))),
            Head::Foreign(path) | Head::ForeignBound(path) => {
                format!("{}<{list}>", self.path(Res::Foreign(path)))
            }
            Head::Reference(Mutability::Shared) => format!("&({list})"),
            Head::Reference(Mutability::Mutable) => format!("&mut ({list})"),
            Head::Slice => format!("[{list}]"),
            Head::Array => format!("[{list}; 0]"),
            Head::Tuple if args.len() == 1 => format!("({list},)"),
            Head::Tuple => format!("({list})"),
            Head::Dyn => format!("dyn {}", args.join(" + ")),
            _ => "_".to_owned(),
        }
    }

    fn outside_crate(&mut self, name: &str) -> String {
        match name {
            "std" | "core" | "alloc" => "::std".to_owned(),
            _ => self.dependency(DependencySource::Outside(name.to_owned())),
        }
    }

    fn dependency(&mut self, source: DependencySource) -> String {
        let target = &self.program.workspace().crates[self.krate.0 as usize];
        if let Some(known) = target.dependencies.iter().find(|it| it.source == source) {
            return format!("::r#{}", known.local_name);
        }
        let local_name = match &source {
            DependencySource::Member(index) => format!("mutant_dependency_{index}"),
            DependencySource::Outside(name) => format!("mutant_dependency_{name}"),
        };
        let path = format!("::{local_name}");
        (self.dependencies).push((self.krate, Dependency { local_name, source }));
        path
    }
}
