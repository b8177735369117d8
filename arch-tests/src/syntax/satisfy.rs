//! Whether two `cfg` conditions can hold in one build.

use std::cell::RefCell;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Cfg, CfgKind};

/// Past this many guesses, the conditions are taken to be compatible, which hides no code.
const GUESSES: u32 = 4096;

type Values = FxHashMap<Cfg, bool>;

pub(super) fn together(a: Cfg, b: Cfg) -> bool {
    thread_local! {
        static KNOWN: RefCell<FxHashMap<(Cfg, Cfg), bool>> = RefCell::default();
    }
    KNOWN.with_borrow_mut(|known| {
        *known
            .entry((a, b))
            .or_insert_with(|| search([a, b], Values::default(), &mut { GUESSES }))
    })
}

fn search(goals: [Cfg; 2], mut values: Values, guesses: &mut u32) -> bool {
    loop {
        match goals.map(|goal| value_of(goal, &values)) {
            [Some(false), _] | [_, Some(false)] => return false,
            [Some(true), Some(true)] => return true,
            _ => {}
        }
        let mut wishes = BTreeMap::new();
        for goal in goals {
            collect_wishes(goal, true, true, &values, &mut wishes);
        }
        let settled = values.len();
        values.extend(
            wishes
                .iter()
                .filter_map(|(&atom, wish)| Some((atom, wish.settled()?))),
        );
        if values.len() > settled {
            continue;
        }
        let (Some(&atom), Some(left)) = (wishes.keys().next(), guesses.checked_sub(1)) else {
            return true;
        };
        *guesses = left;
        return [true, false].into_iter().any(|value| {
            let mut values = values.clone();
            values.insert(atom, value);
            search(goals, values, guesses)
        });
    }
}

/// What the undecided parts of the goals ask of one atom.
#[derive(Default)]
struct Wish {
    on: bool,
    off: bool,
    forced: Option<bool>,
}

impl Wish {
    fn settled(&self) -> Option<bool> {
        self.forced.or((self.on != self.off).then_some(self.on))
    }
}

fn collect_wishes(
    cfg: Cfg,
    wanted: bool,
    forced: bool,
    values: &Values,
    wishes: &mut BTreeMap<Cfg, Wish>,
) {
    if value_of(cfg, values).is_some() {
        return;
    }
    match cfg.kind() {
        CfgKind::Not(inner) => collect_wishes(*inner, !wanted, forced, values, wishes),
        CfgKind::All(parts) | CfgKind::Any(parts) => {
            let forced = forced && wanted == matches!(cfg.kind(), CfgKind::All(_));
            for &part in parts {
                collect_wishes(part, wanted, forced, values, wishes);
            }
        }
        _ => {
            let wish = wishes.entry(cfg).or_default();
            *(if wanted { &mut wish.on } else { &mut wish.off }) = true;
            wish.forced = wish.forced.or(forced.then_some(wanted));
        }
    }
}

/// None while it depends on an atom that has no value yet.
fn value_of(cfg: Cfg, values: &Values) -> Option<bool> {
    match cfg.kind() {
        CfgKind::Always => Some(true),
        CfgKind::Never => Some(false),
        CfgKind::Atom(..) => values.get(&cfg).copied(),
        CfgKind::Not(inner) => value_of(*inner, values).map(|value| !value),
        CfgKind::All(parts) | CfgKind::Any(parts) => {
            let decisive = matches!(cfg.kind(), CfgKind::Any(_));
            let mut result = Some(!decisive);
            for &part in parts {
                match value_of(part, values) {
                    Some(value) if value == decisive => return Some(decisive),
                    Some(_) => {}
                    None => result = None,
                }
            }
            result
        }
    }
}
