//! Values that come from a dependency without a stub, and the workspace's types that they may hold.

use super::Solver;
use crate::resolve::{Head, Ty, Tys};
use crate::syntax::Name;

/// More than this many types carried by an outside value make it simply unknown.
const MOST_CARRIED: usize = 12;

impl Solver<'_> {
    /// What a dependency's item gives for these inputs: a type that can hold no type of the
    /// workspace but those that went in.
    pub fn outside(&self, origin: Name, inputs: &[Ty]) -> Ty {
        let mut carried = self.fed.get(&origin).cloned().unwrap_or_default();
        for &input in inputs {
            self.carry(self.table.resolve(input), &mut carried);
        }
        if carried.len() > MOST_CARRIED || carried.contains(&Ty::UNKNOWN) {
            return Ty::UNKNOWN;
        }
        Ty::new(Head::Outside(origin), &carried)
    }

    /// Notes that `inputs` went into `value`. If that is an outside one, they may come out of it
    /// later, or out of another of its origin, such as the far end of a channel.
    pub fn feed(&mut self, value: Ty, inputs: &[Ty]) {
        let Head::Outside(origin) = self.table.finish(value).peeled().head() else {
            return;
        };
        let mut carried = self.fed.remove(&origin).unwrap_or_default();
        for &input in inputs {
            self.carry(self.table.resolve(input), &mut carried);
        }
        // Whatever a later call is asked for must be known to the compiler from what is known here.
        carried.retain(|ty| *ty != Ty::UNKNOWN);
        carried.truncate(MOST_CARRIED + 1);
        self.fed.insert(origin, carried);
    }

    /// Adds the types in `ty` that may be the workspace's.
    pub fn carry(&self, ty: Ty, carried: &mut Tys) {
        let ty = self.table.shallow_or_fallback(ty);
        let is_own = match ty.head() {
            Head::Adt(def) => !self.program.defs().is_stub(def),
            head => head == Head::Unknown || ty.is_abstract(),
        };
        if is_own {
            // The arguments are carried on their own, and a fallback must hold no variable.
            let own = ty.map_args(|arg| self.table.finish(arg));
            if carried.contains(&own) {
                return;
            }
            carried.push(own);
        }
        match ty.head() {
            Head::FnItem(def) => {
                let result = self.program.signature(def).result;
                self.carry(result.substitute(ty.args()), carried);
            }
            Head::Opaque(..) => {
                for &bound in ty.args().iter().skip(1) {
                    self.carry(bound, carried);
                }
            }
            Head::Param(_) => {
                let bounds = self.assumed.iter().filter(|known| known.subject == ty);
                for known in bounds.filter(|known| known.trait_def().is_none()) {
                    self.carry(known.bound, carried);
                }
            }
            _ => {
                // An unknown argument of a known type is most often a constant.
                for &arg in ty.args().iter().filter(|&&it| !is_own || it != Ty::UNKNOWN) {
                    self.carry(arg, carried);
                }
            }
        }
    }
}
