//! `cfg` conditions.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::syntax::{Cfg, CfgKind};

fn cfg(text: &str) -> Cfg {
    Cfg::parse(text).unwrap()
}

#[test]
fn conditions_are_simplified_and_test_is_off() {
    assert_eq!(
        cfg("all(b, not(test), all(a, b),)").to_string(),
        "all(a, b)"
    );
    assert_eq!(
        cfg("any(test, not(not(feature = \"x\")))").to_string(),
        "feature = \"x\""
    );
    assert_eq!(cfg("all(a, not(a))"), Cfg::NEVER);
    assert!(Cfg::parse("feature = x").is_err());
}

#[test]
fn many_features_are_no_burden() {
    let pairs: Vec<_> = (0..64)
        .map(|at| format!("any(a{at}, not(b{at})), any(not(a{at}), b{at})"))
        .collect();
    let many = cfg(&format!("all({}, any(x, y))", pairs.join(", ")));
    assert!(many.is_compatible_with(cfg("not(x)")));
    assert!(!many.is_compatible_with(cfg("not(any(x, y))")));
}

/// The atoms `a0` to `a3` are the bits of `build`.
fn holds(cfg: Cfg, build: u8) -> bool {
    match cfg.kind() {
        CfgKind::Always => true,
        CfgKind::Never => false,
        CfgKind::Atom(name, _) => build >> name[1..].parse::<u8>().unwrap() & 1 == 1,
        CfgKind::Not(inner) => !holds(*inner, build),
        CfgKind::All(parts) => parts.iter().all(|&part| holds(part, build)),
        CfgKind::Any(parts) => parts.iter().any(|&part| holds(part, build)),
    }
}

fn condition() -> impl Strategy<Value = Cfg> {
    (0..4)
        .prop_map(|at| cfg(&format!("a{at}")))
        .prop_recursive(5, 24, 2, |inner| {
            prop_oneof![
                inner.clone().prop_map(Cfg::negated),
                (inner.clone(), inner.clone()).prop_map(|(a, b)| a.and(b)),
                (inner.clone(), inner).prop_map(|(a, b)| a.or(b)),
            ]
        })
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn compatibility_agrees_with_the_truth_table(a in condition(), b in condition()) {
        prop_assert_eq!(a.is_compatible_with(b), (0..16).any(|build| holds(a, build) && holds(b, build)));
        prop_assert_eq!(cfg(&a.to_string()), a);
    }
}
