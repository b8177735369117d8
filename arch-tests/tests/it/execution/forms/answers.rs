//! Expressions. Those of more than one token are in parentheses or end in a call, so each fits anywhere.

use super::Form;

pub const COND: &[Form] = forms! {
    40 [] { flip() }
    3 [] { (!COND) }
    4 [] { (COND && COND) }
    4 [] { (COND || COND) }
    2 [] { attempt().is_ok() }
    2 [] { (pick() == 1) }
    1 [] { true }
    1 [] { false }
    2 [] { TEST }
    20 [flag] { flag }
    10 [flag] { (!flag) }
    8 [outcome] { outcome.is_ok() }
    4 [event] { matches!(event, Event::Revoked(_)) }
    4 [event] { matches!(event, Event::Joined | Event::Left { .. }) }
    2 [event] { matches!(event, Event::Revoked(true)) }
};

pub const TRY: &[Form] = forms! {
    90 [] { ask(KEY) }
    20 [async] { ask_later(KEY).await }
    2 [] { block_on(ask_later(KEY)) }
    30 [outcome] { outcome }
    4 [] { TRY.map_err(|_| Fault) }
    3 [] { TRY.map(|_| ()) }
    2 [] { TRY.inspect_err(|_| { NOISE[closure unit] }) }
    3 [] { TRY.and_then(|_| attempt()) }
    3 [] { attempt().and_then(|_| TRY[closure result]) }
    2 [] { TRY.and(attempt()) }
    2 [] { attempt().and(TRY) }
    2 [] { TRY.or(attempt()) }
    1 [] { attempt().or(TRY) }
    2 [] { TRY.or_else(|_| attempt()) }
    3 [] { TRY.or_else(|_| TRY[closure result]) }
    2 [] { TRY.or_else(|_| fail()) }
    1 [] { TRY.or_else(|_| -> Outcome { DO[closure result] Ok(()) }) }
    1 [] { TRY.map_or(Ok(()), |_| attempt()) }
    1 [] { TRY.map_or_else(Err, Ok) }
    4 [] { MAYBE.ok_or(Fault) }
    2 [] { MAYBE.ok_or_else(|| Fault) }
    1 [] { maybe().map(|_| TRY[closure result]).transpose().map(|_| ()) }
    1 [] { maybe().map_or(Ok(()), |_| TRY[closure result]) }
    1 [] { maybe().map_or(Err(Fault), |_| TRY[closure result]) }
    1 [] { Ok::<Outcome, Fault>(TRY).map(|_| ()) }
    1 [] { Ok::<Outcome, Fault>(TRY).and_then(|inner| inner) }
    1 [] { Ok::<Outcome, Fault>(TRY).flatten() }
    1 [] { (TRY, 0).0 }
    1 [] { (Job { work: TRY }).work }
    1 [] { (*Box::new(TRY)) }
    1 [] { [attempt(), TRY][usize::from(flip())] }
    1 [] { TRY.as_ref().map(|_| ()).map_err(|error| *error) }
    1 [] { TRY.err().map_or(Ok(()), Err) }
    1 [] { TRY.into_iter().next().ok_or(Fault) }
    1 [] { (attempt(), TRY).0 }
    4 [] { (if TEST { Ok(()) } else { Err(Fault) }) }
    3 [] { (if COND { TRY } else { TRY }) }
    1 [] { (if COND { TRY } else { Ok(()) }) }
    1 [] { (if COND { TRY } else { Err(Fault) }) }
    2 [] { (match TRY { Ok(()) => Ok(()), Err(error) => Err(error) }) }
    1 [] { (match TRY { Err(_) if flip() => Ok(()), other => other }) }
    1 [] { (match TRY { Ok(()) => Err(Fault), Err(_) => Ok(()) }) }
    3 [] { ({ let mut outcome = TRY; NOISE[outcome] outcome }) }
    1 [] { (loop { step(); let last = TRY[head]; if last.is_ok() || flip() { break last; } }) }
    2 [] { same(TRY) }
    1 [] { forgiven(TRY) }
    2 [] { pass_on(|| TRY[closure result]) }
    2 [] { try_twice(|| TRY[closure result]) }
    1 [] { swallow(|| TRY[closure result]) }
    4 [] { ITEMS { fn helper_(PARAMS) -> Outcome { NOISE[function result] TRY[function result] } } helper_(ARGS) }
    4 [] {
        ITEMS { fn helper_(PARAMS) -> Outcome { TRY[function result]?; NOISE[function result] Ok(()) } }
        helper_(ARGS)
    }
    1 [] {
        ITEMS { fn helper_(PARAMS) -> Outcome { match TRY[function result] { Err(_) if flip() => helper_(ARGS), last => last } } }
        helper_(ARGS)
    }
    3 [async] { async { TRY[closure result async] }.await }
};

pub const MAYBE: &[Form] = forms! {
    20 [] { TRY.ok() }
    20 [shapes] { look_up() }
    6 [] { TEST.then_some(()) }
    3 [] { TEST.then(|| ()) }
    1 [] { TRY.err().map(|_| ()) }
    2 [] { MAYBE.filter(|_| flip()) }
    2 [] { maybe().filter(|_| TEST[closure bool]) }
    2 [] { maybe().and_then(|_| MAYBE[closure option]) }
    1 [] { maybe().map(|_| { let _ = MAYBE[closure unit]; }) }
    1 [] { MAYBE.and(maybe()) }
    2 [] { MAYBE.or(maybe()) }
    1 [] { MAYBE.or_else(|| MAYBE[closure option]) }
    1 [] { MAYBE.xor(maybe()) }
    1 [] { MAYBE.zip(maybe()).map(|_| ()) }
    1 [] { Some(MAYBE).flatten() }
    1 [] { Some(MAYBE).map(|_| ()) }
    3 [] {
        ITEMS { fn helper_(PARAMS) -> Option<()> { MAYBE[function option]?; NOISE[function option] Some(()) } }
        helper_(ARGS)
    }
};

pub const TEST: &[Form] = forms! {
    30 [] { TRY.is_ok() }
    50 [shapes] { allowed() }
    8 [shapes result] { check()? }
    3 [shapes] { check().unwrap_or(false) }
    2 [shapes] { check().unwrap_or(true) }
    1 [shapes] { check().unwrap_or_default() }
    2 [shapes] { check().is_ok() }
    2 [shapes] { check().is_ok_and(|yes| yes) }
    1 [shapes] { check().is_ok_and(|yes| !yes) }
    2 [shapes] { matches!(check(), Ok(true)) }
    1 [shapes] { (!matches!(check(), Ok(false))) }
    1 [shapes] { (check() == Ok(true)) }
    1 [shapes] { (check() != Ok(false)) }
    3 [shapes] { matches!(decide(), Decision::Allow) }
    2 [shapes] { (decide() == Decision::Allow) }
    1 [shapes] { (decide() != Decision::Deny) }
    1 [shapes] { (match decide() { Decision::Deny | Decision::Defer => false, _ => true }) }
    4 [] { (!TRY.is_err()) }
    1 [] { TRY.is_err() }
    2 [] { TRY.is_ok_and(|_| flip()) }
    1 [] { (!TRY.is_err_and(|_| flip())) }
    2 [] { matches!(TRY, Ok(_)) }
    1 [] { TRY.map_or(false, |_| true) }
    1 [] { TRY.map_or(true, |_| flip()) }
    1 [] { TRY.map(|_| true).unwrap_or_else(|_| flip()) }
    6 [] { MAYBE.is_some() }
    2 [] { (!MAYBE.is_none()) }
    2 [] { maybe().is_some_and(|_| TEST[closure bool]) }
    1 [] { maybe().is_none_or(|_| TEST[closure bool]) }
    1 [] { items().into_iter().any(|item| TEST[closure bool item]) }
    1 [] { items().into_iter().all(|item| TEST[closure bool item]) }
    2 [] { (!TEST) }
    4 [] { (TEST && COND) }
    4 [] { (COND && TEST) }
    2 [] { (TEST || COND) }
    1 [] { (COND || TEST) }
    2 [] { (TEST || TEST) }
    1 [] { (TEST & COND) }
    1 [] { (TEST | COND) }
    1 [] { (TEST ^ COND) }
    1 [] { (TEST == true) }
    1 [] { (TEST != false) }
    1 [] { (TEST == COND) }
    2 [] { (if COND { TEST } else { false }) }
    1 [] { (if COND { TEST } else { true }) }
    3 [] { ({ let mut flag = TEST; NOISE[flag] flag }) }
    2 [] { ({ let mut flag = false; if TEST { flag = true; } NOISE[flag] flag }) }
    1 [] { same(TEST) }
    5 [] { ITEMS { fn helper_(PARAMS) -> bool { NOISE[function bool] TEST[function bool] } } helper_(ARGS) }
    2 [] { ITEMS { fn helper_(PARAMS) -> bool { !TEST[function bool] } } (!helper_(ARGS)) }
    2 [] {
        ITEMS { fn helper_(PARAMS) -> bool { if !TEST[function bool] { return false; } NOISE[function bool] true } }
        helper_(ARGS)
    }
};
