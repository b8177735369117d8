//! Statements that decide whether to act: on an answer, on an event, or around a lock.

use super::Form;

pub const ON_YES: &[Form] = forms! {
    50 [] { if TEST { DO } }
    15 [] { if TEST { DO } else { NOISE } }
    25 [] { if !TEST { LEAVE } DO }
    5 [] { if !TEST { NOISE } DO }
    50 [result] { TRY?; DO }
    15 [result] { TRY?; NOISE DO }
    10 [option] { MAYBE?; DO }
    4 [] { let _ = TRY; DO }
    3 [] { DO if !TEST { LEAVE } }
    5 [] { TRY.unwrap(); DO }
    3 [] { MAYBE.expect("asked"); DO }
    2 [] { TRY.unwrap_or(()); DO }
    3 [] { TRY.unwrap_or_else(|_| { NOISE[closure unit] panic!() }); DO }
    5 [] { assert!(TEST); DO }
    5 [shapes] { require(); DO }
    8 [] { if let Ok(()) = TRY { DO } }
    4 [] { if let Some(()) = MAYBE && COND { DO } }
    8 [] { let Ok(()) = TRY else { LEAVE }; DO }
    8 [] { match TRY { Ok(()) => { DO } Err(_) => { NOISE } } }
    3 [] { match TRY { Err(_) if flip() => {} _ => { DO } } }
    3 [] { match (TEST, COND) { (true, _) => { DO } _ => {} } }
    2 [] { match (TEST, COND) { (false, false) => {} _ => { DO } } }
    3 [] { match pick() { 0 if TEST[head bare] => { DO } _ => {} } }
    4 [shapes] { match check() { Ok(true) => { DO } Ok(false) => { NOISE } Err(_) => { LEAVE } } }
    2 [shapes] { match check() { Ok(false) => {} _ => { DO } } }
    4 [] { while TEST[head] { step(); DO[loop] } }
    3 [] { while !TEST[head] { step(); NOISE[loop] } DO }
    5 [] { if TEST { while flip() { DO[loop] NOISE[loop] } } }
    3 [] { let _ = TEST && { DO true }; }
    3 [] { TEST.then(|| { DO[closure unit] }); }
    1 [] { TEST.then_some({ DO }); }
    3 [] { let _ = TRY.map(|_| { DO[closure unit] }); }
    3 [result] { TRY.and_then(|_| { DO[closure result] Ok(()) })?; }
    2 [] { items().into_iter().filter(|_| TEST[closure bool bare]).for_each(|_| { DO[closure unit] }); }
    8 [] { { let mut flag = TEST; NOISE[flag] if flag { DO } } }
    8 [] { { let mut flag = false; if TEST { flag = true; } NOISE[flag] if flag { DO } } }
    3 [] { { let mut flag = false; while flip() { if flag { DO[loop] } NOISE[loop flag] flag = TEST[loop]; } } }
    8 [] { { let mut outcome = TRY; NOISE[outcome] if outcome.is_ok() { DO } } }
    3 [] { { let first = TEST; NOISE let second = TEST; if first { DO } } }
    2 [] { { let mut closure = || { DO[closure unit] }; if TEST[bare] { closure(); } } }
    2 [] { { let late = Pauses; if TEST { drop(late); DO } } }
    2 [] { { let late = Pauses; if TEST { DO } } }
    2 [] {
        {
            let mut jobs: Vec<Box<dyn FnOnce()>> = Vec::new();
            if TEST { jobs.push(Box::new(|| { DO[closure unit bare] })); }
            NOISE
            while let Some(job) = jobs.pop() { job(); }
        }
    }
    2 [] { { let mut job: Option<fn()> = None; if TEST { job = Some(act); } NOISE if let Some(job) = job { job(); } } }
    2 [] { { let answer = TEST; call(|| if answer { DO[closure unit] }); } }
    3 [async] { { let future = async { DO[closure unit async] }; if TEST[bare] { NOISE[bare] future.await; } } }
    2 [async] { { let future = ask_later(KEY); DO } }
    3 [] {
        ITEMS { fn helper_(answer: bool, PARAMS) { if answer { DO[function unit] } } }
        helper_(TEST, ARGS);
    }
    4 [] {
        ITEMS { fn helper_(work: impl FnOnce(), PARAMS) { if TEST[function unit] { NOISE[function unit] work() } } }
        helper_(|| { DO[closure unit] }, ARGS);
    }
    3 [] {
        ITEMS { fn helper_(PARAMS) { DO[function unit] } }
        if TEST { helper_(ARGS); } else if COND { helper_(ARGS); }
    }
};

pub const ON_NO: &[Form] = forms! {
    25 [] { if TRY.is_err() { DO } }
    80 [result] { TRY?; }
    10 [result] { return TRY; }
    5 [option] { MAYBE?; }
    5 [] { let _ = TRY; }
    10 [] { TRY.unwrap(); }
    3 [] { TRY.unwrap_or_default(); }
    5 [] { TRY.unwrap_or_else(|_| { DO[closure unit] }); }
    3 [] { let _ = TRY.map_err(|_| { DO[closure unit] }); }
    3 [] { let _ = TRY.inspect_err(|_| { DO[closure unit] }); }
    5 [] { assert!(TEST); }
    15 [] { if !TEST { DO } }
    15 [] { if !TEST { LEAVE } }
    3 [] { if TEST { DO } }
    10 [] { if let Err(_) = TRY { NOISE DO } }
    10 [] { if let Err(_) = TRY { ON_NO } }
    10 [result] { if let Err(error) = TRY { NOISE return Err(error); } }
    8 [] { let Ok(()) = TRY else { DO LEAVE }; }
    8 [] { match TRY { Ok(()) => { NOISE } Err(_) => { DO } } }
    4 [] { match TRY { Err(_) if flip() => { DO } Err(_) => { NOISE } Ok(()) => {} } }
    3 [] { match (TRY, attempt()) { (Ok(()), _) => {} _ => { DO } } }
    2 [] { match (TRY, attempt()) { (Err(_), Err(_)) => { DO } _ => {} } }
    8 [] { while !TEST[head] { step(); NOISE[loop] } }
    5 [] { loop { step(); match TRY[loop] { Ok(()) => break, Err(_) => { NOISE[loop] } } } }
    5 [] { 'done: { for _ in 0..2 { if TEST[done loop] { break 'done; } } LEAVE[done] } }
    3 [] { for _ in 0..2 { if TEST[loop] { break; } } }
    3 [] { { let mut tries = 0; while !TEST[head] { tries += 1; if tries == 2 { LEAVE[loop] } step(); } } }
    3 [] { { let mut failures = 0; for item in items() { if !TEST[loop item] { failures += 1; } } if failures > 0 { DO } } }
    2 [] { { let mut failures = 0; for item in items() { if !TEST[loop item] { failures += 1; } } if failures > 1 { DO } } }
    3 [] {
        {
            let mut errors = Vec::new();
            for item in items() { if let Err(error) = TRY[loop item] { errors.push(error); } }
            if COND { errors.pop(); }
            if !errors.is_empty() { LEAVE }
        }
    }
    2 [result] { for outcome in [TRY, TRY] { outcome?; } }
    2 [result] { for outcome in [TRY, attempt()] { outcome?; if flip() { break; } } }
    2 [result] { { let all: Vec<_> = items().into_iter().map(|item| TRY[closure result item]).collect(); for one in all { one?; } } }
    2 [result] { items().into_iter().map(|item| TRY[closure result item]).find(Result::is_err).unwrap_or(Ok(()))?; }
    2 [result] { items().into_iter().map(|item| TRY[closure result item]).find(Result::is_ok).unwrap_or(Ok(()))?; }
    4 [] { for item in items() { let _ = TRY[loop item]; } ON_NO }
    3 [] { for item in items() { if !TEST[loop item] { ON_NO[loop item] } } }
    3 [result] { { let mut outcome = Ok(()); for item in items() { outcome = TRY[loop item]; } outcome?; } }
    3 [result] { { let mut outcome = Ok(()); for item in items() { outcome = outcome.and(TRY[loop item]); } outcome?; } }
    10 [result] { { let mut outcome = TRY; NOISE[outcome] outcome?; } }
    5 [] { { let mut outcome = TRY; NOISE[outcome] if outcome.is_err() { DO } } }
    8 [] { { let mut flag = false; if !TEST { flag = true; } NOISE[flag] if flag { DO } } }
    4 [] { { let mut flag = false; for item in items() { if !TEST[loop item] { flag = true; NOISE[loop flag] } } if flag { DO } } }
    4 [] {
        ITEMS { fn helper_(mut outcome: Outcome, PARAMS) { if outcome.is_err() { DO[function unit outcome] } } }
        helper_(TRY, ARGS);
    }
};

pub const ON_EVENT: &[Form] = forms! {
    40 [event] { if let Event::Revoked(_) = event { DO } }
    40 [event] { match event { Event::Revoked(_) => { DO } Event::Joined => { NOISE } Event::Left { .. } => { NOISE } } }
    15 [event] { match *event { Event::Joined => { NOISE } _ => { DO } } }
    10 [event] { match event { Event::Left { .. } => {} _ => { DO } } }
    10 [event] { match event { Event::Left { .. } | Event::Revoked(..) => { DO } _ => { LEAVE } } }
    8 [event] { match event { Event::Revoked(true) => { DO } _ => { NOISE } } }
    8 [event] { match event { Event::Revoked(true) => { DO } Event::Revoked(false) => { DO } _ => {} } }
    8 [event] { match event { Event::Revoked(_) if flip() => { DO } _ => { NOISE } } }
    8 [event] { match event { Event::Joined if flip() => {} _ => { DO } } }
    8 [event] { match event { Event::Joined => {} event => { INNER } } }
    5 [event] { match event { event @ Event::Revoked(_) => { INNER } _ => {} } }
    5 [event] { match (event, COND) { (Event::Revoked(_), _) => { DO } _ => {} } }
    5 [event] { match (event, COND) { (Event::Revoked(_), true) | (Event::Joined, false) => { DO } _ => {} } }
    15 [event] { let Event::Revoked(_) = event else { LEAVE }; DO }
    8 [event] { if let Event::Revoked(_) = event && COND { DO } }
    10 [event] { if matches!(event, Event::Revoked(_)) { DO } }
    5 [event] { if matches!(event, Event::Revoked(_)) || COND { DO } }
    5 [event] { if !matches!(event, Event::Joined) && { DO true } {} }
    10 [event] { if event.is_revoked() { DO } }
    5 [event] { if *event != Event::Joined { DO } }
    5 [event] { if *event == Event::Revoked(true) { DO } }
    8 [event] { { let mut flag = false; if let Event::Revoked(_) = event { flag = true; } NOISE[flag] if flag { DO } } }
    5 [event] { { let copy = event.clone(); let event = &copy; INNER } }
    5 [event] { { let event = same(event); INNER } }
    4 [event] { if let Some(event) = Some(event) { INNER } }
    4 [event] { ITEMS { fn helper_(event: &Event) { INNER[function unit] } } helper_(&unrelated_event()); }
    4 [event] { ITEMS { fn helper_(event: &Event, other: &Event) { INNER[function unit] } } helper_(&unrelated_event(), event); }
    4 [event] {
        ITEMS { fn helper_(mut copy: Event) { if flip() { copy = unrelated_event(); } let event = &copy; INNER[function unit] } }
        helper_(*event);
    }
    1 [] { DO }
};

pub const UNLOCKED: &[Form] = forms! {
    40 [] { { let held = lock(); NOISE } DO }
    30 [] { { let held = lock(); NOISE drop(held); DO } }
    15 [] { { let held = lock(); DO } }
    8 [] { { let _held = lock(); NOISE DO } }
    10 [] { { let _ = lock(); DO } }
    5 [] { { let held = lock(); let _ = held; DO } }
    10 [] { { let held = lock(); if COND { drop(held); } DO } }
    10 [] { { let held = lock(); if COND { drop(held); DO } } }
    5 [] { { let held = lock(); let held = 0; DO } }
    5 [] { { let held = lock(); let moved = held; DO } }
    5 [] { { let held = lock(); { let moved = held; } DO } }
    5 [] { { let held = lock(); release(held); DO } }
    5 [] { { let held = lock(); let kept = same(held); DO } }
    5 [] { { let held = lock(); drop(&held); DO } }
    5 [] { { let held = &lock(); DO } }
    5 [] { { let held = Some(lock()); DO } }
    5 [] { { let (held, _) = (lock(), 0); DO } }
    3 [] { { let mut all = Vec::new(); all.push(lock()); DO } }
    3 [] { { let mut held = None; if COND { held = Some(lock()); } DO } }
    3 [] { { let mut held = Some(lock()); if COND { held.take(); } DO } }
    3 [] { { let held = Job { work: lock() }; DO } }
    3 [] { { let both = (lock(), lock()); drop(both.0); DO } }
    3 [] { { let held = lock(); let later = move || drop(held); DO } }
    3 [] { { let held = lock(); let seen = held.peek(); DO } }
    3 [] { { let held; { held = lock(); } DO } }
    5 [] { { let mut held = lock(); drop(held); DO held = lock(); } }
    5 [] { { let mut held = lock(); while flip() { drop(held); DO[head] held = lock(); } } }
    15 [] { lock().peek(); DO }
    10 [] { { let seen = lock().peek(); DO } }
    10 [] { if lock().peek() { DO } }
    5 [] { while lock().peek() { DO[loop] } }
    10 [] { match lock().peek() { true => { DO } false => {} } }
    5 [] { if let true = lock().peek() { DO } }
    5 [] { if let true = lock().peek() {} else { DO } }
    5 [] { for _ in [lock().peek()] { DO[loop] } }
    5 [] { { let true = lock().peek() else { LEAVE }; DO } }
    5 [] { let _ = (lock().peek(), { DO }); }
    5 [] { if let Some(held) = try_lock() { NOISE } else { DO } }
    5 [] { if let Some(held) = try_lock() { DO } }
    5 [] { { let mut closure = || { DO[closure unit] }; let held = lock(); closure(); } }
    5 [] { ITEMS { fn helper_(held: Held, PARAMS) { DO[function unit] } } helper_(lock(), ARGS); }
    5 [] { ITEMS { fn helper_(held: Held, PARAMS) { drop(held); DO[function unit] } } helper_(lock(), ARGS); }
    5 [] { ITEMS { fn helper_(work: impl FnOnce()) { let held = lock(); work() } } helper_(|| { DO[closure unit] }); }
    5 [] { ITEMS { fn helper_(work: impl FnOnce()) { lock().peek(); work() } } helper_(|| { DO[closure unit] }); }
};
