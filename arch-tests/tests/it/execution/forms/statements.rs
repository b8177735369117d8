//! Statements that leave, act or do neither, and all that can stand around a statement.

use super::Form;

pub const LEAVE: &[Form] = forms! {
    2 [] { panic!(); }
    1 [] { unreachable!(); }
    12 [result] { return Err(Fault); }
    2 [result] { return Err(Fault.into()); }
    2 [result] { return fail(); }
    4 [result] { return Ok(()); }
    1 [result] { return attempt(); }
    5 [unit] { return; }
    5 [bool] { return false; }
    1 [bool] { return true; }
    5 [option] { return None; }
    5 [loop] { continue; }
    5 [loop] { break; }
    5 [outer] { continue 'outer; }
    5 [outer] { break 'outer; }
    8 [done] { break 'done; }
    1 [] { give_up(); }
};

pub const NOISE: &[Form] = forms! {
    60 [] { }
    40 [] { if COND { LEAVE } }
    40 [result] { attempt()?; }
    10 [option] { maybe()?; }
    8 [] { let _ = attempt(); }
    5 [] { attempt().unwrap(); }
    5 [] { assert!(COND); }
    2 [] { Pauses; }
    16 [] { pause(); }
    8 [] { if COND { pause(); } }
    8 [] { DO }
    6 [] { let _ = TRY; }
    8 [result] { TRY?; }
    20 [flag] { flag = true; }
    20 [flag] { flag = false; }
    20 [flag] { if COND { flag = true; } }
    10 [flag] { flag = COND; }
    8 [flag] { flag = !flag; }
    8 [flag] { flag |= COND; }
    8 [flag] { flag &= COND; }
    8 [flag] { toggle(&mut flag); }
    8 [flag] { { let alias = &mut flag; *alias = flip(); } }
    5 [flag] { { let ref mut alias = flag; *alias = flip(); } }
    8 [flag] { call_sometimes(|| flag = !flag); }
    8 [flag] { maybe().map(|_| flag = true); }
    5 [flag] { std::mem::take(&mut flag); }
    5 [flag] { std::mem::swap(&mut flag, &mut flip()); }
    5 [flag] { for alias in [&mut flag] { *alias = flip(); } }
    5 [flag] { (flag, _) = (flip(), 0); }
    5 [flag] { { let mut flag = true; flag = false; } }
    16 [outcome] { outcome = Ok(()); }
    16 [outcome] { outcome = attempt(); }
    16 [outcome] { outcome = TRY; }
    8 [outcome] { if COND { outcome = Ok(()); } }
    4 [outcome] { std::mem::replace(&mut outcome, Ok(())); }
    8 [outcome] { forgive(&mut outcome); }
    8 [outcome] { call_sometimes(|| outcome = Ok(())); }
    10 [event] { if let Event::Joined = event { LEAVE } }
    10 [event] { match event { Event::Revoked(_) => {} _ => { LEAVE } } }
};

pub const DO: &[Form] = forms! {
    120 [] { act(); }
    4 [] { call(act); }
    3 [] { { let function = act; function(); } }
    2 [] { { let function: fn() = if COND { act } else { pause }; function(); } }
    2 [] { { let mut function: fn() = act; if COND { function = pause; } function(); } }
    2 [] { let _ = COND && { act(); true }; }
    2 [] { let _ = { act(); flip() } || COND; }
    2 [] { if { act(); flip() } { NOISE } }
    2 [] { match pick() { 0 if { act(); flip() } => {} _ => {} } }
    2 [] { let _ = maybe().unwrap_or(act()); }
    2 [] { maybe().unwrap_or_else(act); }
    2 [] { ITEMS { struct Acts_; impl Drop for Acts_ { fn drop(&mut self) { act() } } } { let late = Acts_; NOISE } }
    2 [result] { let _ = (attempt()?, act()); }
    2 [option] { let _ = (maybe()?, act()); }
};

/// For every sort of statement.
pub const AROUND: &[Form] = forms! {
    // Sequences and branches.
    30 [] { NOISE INNER }
    14 [] { INNER NOISE }
    4 [] { INNER INNER }
    10 [] { if COND { INNER } else { INNER } }
    3 [] { if COND { INNER } }
    5 [] { if COND { INNER } else { LEAVE } }
    3 [] { if COND { INNER LEAVE } INNER }
    3 [] { match pick() { 0 => { INNER } 1 if COND[head bare] => { LEAVE } _ => { INNER } } }
    1 [] { match pick() { 0 | 1 => { INNER } _ => { NOISE } } }
    3 [] { let Some(()) = maybe() else { LEAVE }; INNER }
    2 [] { if let Some(()) = maybe() && COND { INNER } else { INNER } }
    2 [] { match attempt() { Ok(()) => { INNER } Err(_) => { LEAVE } } }
    // Loops and labels.
    2 [] { while COND[head] { step(); INNER[loop] } }
    3 [] { while flip() { NOISE[loop] } INNER }
    4 [] { loop { step(); INNER[loop] if COND[head] { break; } } }
    2 [] { loop { step(); NOISE[loop] INNER[loop] break; } }
    1 [] { loop { step(); if COND[head] { break; } INNER[loop] } }
    2 [] { for item in items() { INNER[loop item] } }
    2 [] { for _ in [1, 2] { INNER[loop] } }
    2 [] { for _ in 0..2 { NOISE[loop] INNER[loop] } }
    1 [] { for _ in 2..2 { INNER[loop] } }
    1 [] { for _ in 0..pick() { INNER[loop] } }
    3 [] { 'outer: loop { step(); while flip() { NOISE[loop outer] } INNER[loop outer] break; } }
    2 [] { 'done: { NOISE[done] INNER[done] } }
    // Flags.
    4 [] { { let mut flag = false; if COND { INNER flag = true; } NOISE[flag] if !flag { INNER[flag] } } }
    4 [] { { let mut flag = true; NOISE[flag] if flag { INNER[flag] } } }
    2 [] { { let mut flag = false; while !flag { step(); INNER[loop] flag = true; NOISE[loop flag] } } }
    2 [] { { let mut flag = flip(); if flag { INNER } NOISE[flag] if !flag { INNER } } }
    1 [] { { let mut count = 0; if COND { INNER count += 1; } if COND { count *= 0; } if count == 0 { INNER } } }
    1 [] { { let mut switch = Switch { is_on: true }; if COND { switch.toggle(); } if switch.is_on { INNER } } }
    1 [] { { let switch = std::cell::Cell::new(true); if COND { switch.set(false); } if switch.get() { INNER } } }
    1 [] { { let mut turn = Some(()); if COND { turn.take(); } if turn.is_some() { INNER } } }
    // Closures.
    2 [] { (|| { INNER[closure unit] })(); }
    2 [] { { let mut closure = || { INNER[closure unit] }; NOISE[bare] closure(); } }
    1 [] { { let mut closure = || { INNER[closure unit] }; if flip() { closure(); } } }
    1 [] { { let closure = || { INNER[closure unit] }; } }
    1 [] { (move || { INNER[closure unit] })(); }
    1 [] { { let mut closure: Box<dyn FnMut()> = Box::new(|| { INNER[closure unit] }); closure(); } }
    2 [] { call(|| { INNER[closure unit] }); }
    1 [] { call(|| { NOISE[closure unit] }); call_twice(|| { INNER[closure unit] }); }
    1 [] { call_dyn(&mut || { INNER[closure unit] }); }
    1 [] { call_sometimes(|| { INNER[closure unit] }); }
    1 [] { call_never(|| { INNER[closure unit] }); }
    1 [] { call_after_pause(|| { INNER[closure unit] }); }
    1 [] { call_either(|| { INNER[closure unit] }, || { INNER[closure unit bare] }); }
    3 [result] { pass_on(|| { INNER[closure result] Ok(()) })?; }
    1 [result] { swallow(|| { INNER[closure result] Ok(()) })?; }
    1 [result] { try_twice(|| { INNER[closure result] Ok(()) })?; }
    // Adapters.
    1 [] { maybe().map(|_| { INNER[closure unit] }); }
    1 [] { maybe().map_or_else(|| { INNER[closure unit] }, |_| { INNER[closure unit bare] }); }
    2 [result] { attempt().and_then(|_| { INNER[closure result] Ok(()) })?; }
    1 [result] { attempt().or_else(|_| -> Outcome { INNER[closure result] Ok(()) })?; }
    1 [] { items().into_iter().for_each(|item| { INNER[closure unit item] }); }
    1 [] { let _ = [1, 2].iter().map(|_| { INNER[closure unit] }); }
    1 [] { items().into_iter().map(|item| { INNER[closure unit item] }).count(); }
    1 [result] { items().into_iter().try_for_each(|item| -> Outcome { INNER[closure result item] Ok(()) })?; }
    1 [result] { items().into_iter().map(|item| { INNER[closure result item] Ok(()) }).collect::<Outcome>()?; }
    1 [] { items().into_iter().filter_map(|item| { INNER[closure option item] Some(()) }).count(); }
    1 [] { items().into_iter().flat_map(|item| -> Outcome { INNER[closure result item] Ok(()) }).count(); }
    1 [] { for _ in [1, 2].iter().skip(pick().into()) { INNER[loop] } }
    1 [] { for _ in (0..2).take(pick().into()) { INNER[loop] } }
    1 [] { for _ in (0..2).filter(|_| flip()) { INNER[loop] } }
    1 [] { for _ in [1, 2].iter().zip(items()) { INNER[loop] } }
    1 [] { for _ in [1, 2].iter().rev().enumerate() { INNER[loop] } }
    1 [] { { let mut all = vec![1]; if COND { all.pop(); } for _ in all { INNER[loop] } } }
    1 [] { { let mut all = vec![1, 2]; all.retain(|_| flip()); for _ in &all { INNER[loop] } } }
    1 [] { { let mut rest = [1].into_iter(); if COND { rest.next(); } for _ in rest { INNER[loop] } } }
    1 [] { [1, 2].iter().any(|_| { INNER[closure bool] flip() }); }
    1 [] { [1, 2].iter().map(|_| { INNER[closure unit] }).take(pick().into()).count(); }
    1 [] { [1, 2].iter().take_while(|_| flip()).for_each(|_| { INNER[closure unit] }); }
    1 [] { items().into_iter().fold((), |_, item| { INNER[closure unit item] }); }
    1 [] { items().retain(|&item| { INNER[closure bool item] true }); }
    1 [] { maybe().get_or_insert_with(|| { INNER[closure unit] }); }
    1 [] { std::cell::OnceCell::new().get_or_init(|| { INNER[closure unit] }); }
    1 [] { { let lazy = [1].iter().map(|_| { INNER[closure unit] }); NOISE[bare] lazy.for_each(drop); } }
    1 [result] { let _ = items().into_iter().map(|item| -> Outcome { INNER[closure result item] Ok(()) }).collect::<Vec<_>>(); }
    1 [result] { [1, 2].iter().map(|_| -> Outcome { INNER[closure result] Ok(()) }).last().unwrap()?; }
    // Code that is put away, and run later.
    1 [] {
        {
            let mut jobs: Vec<Box<dyn FnMut()>> = Vec::new();
            jobs.push(Box::new(|| { INNER[closure unit] }));
            NOISE[bare]
            for mut job in jobs { job(); }
        }
    }
    1 [] { { let mut job = Job { work: || { INNER[closure unit] } }; NOISE[bare] (job.work)(); } }
    1 [] { { let mut job = Some(|| { INNER[closure unit] }); if flip() { job = None; } if let Some(mut job) = job { job(); } } }
    1 [] { ITEMS { fn helper_(PARAMS) -> impl FnOnce() { move || { INNER[function unit] } } } { let job = helper_(ARGS); NOISE job(); } }
    // Helpers.
    5 [] { ITEMS { fn helper_(PARAMS) { INNER[function unit] } } helper_(ARGS); }
    8 [result] { ITEMS { fn helper_(PARAMS) -> Outcome { INNER[function result] Ok(()) } } helper_(ARGS)?; }
    2 [] { ITEMS { fn helper_(PARAMS) -> Outcome { INNER[function result] Ok(()) } } let _ = helper_(ARGS); }
    2 [] {
        ITEMS { fn helper_(PARAMS) -> Outcome { INNER[function result] Ok(()) } }
        if helper_(ARGS).is_err() { LEAVE }
    }
    1 [] {
        ITEMS { fn helper_(PARAMS) -> Outcome { INNER[function result] Ok(()) } }
        if helper_(ARGS).is_err() { helper_(ARGS).unwrap(); }
    }
    2 [] { ITEMS { fn helper_(PARAMS) -> bool { INNER[function bool] true } } if !helper_(ARGS) { LEAVE } }
    1 [result] {
        ITEMS { fn helper_(PARAMS) -> Option<()> { INNER[function option] Some(()) } }
        helper_(ARGS).ok_or(Fault)?;
    }
    2 [item result] {
        ITEMS { fn helper_(item: Key, PARAMS) -> Outcome { INNER[function result item] Ok(()) } }
        helper_(item, ARGS)?;
    }
    1 [] {
        ITEMS { fn helper_(mut flag: bool, PARAMS) { if flag { INNER[function unit flag] } } }
        helper_(COND, ARGS);
    }
    2 [] {
        ITEMS { fn helper_(PARAMS) { if flip() { NOISE[function unit] return helper_(ARGS); } INNER[function unit] } }
        helper_(ARGS);
    }
    1 [] {
        ITEMS { fn helper_(PARAMS) { if flip() { INNER[function unit] helper_(ARGS); } } }
        helper_(ARGS);
    }
    2 [result] {
        ITEMS {
            fn ping_(PARAMS) -> Outcome { if flip() { pong_(ARGS) } else { INNER[function result] Ok(()) } }
            fn pong_(PARAMS) -> Outcome { NOISE[function result] ping_(ARGS) }
        }
        pong_(ARGS)?;
    }
    // Traits.
    3 [] {
        ITEMS {
            trait Job_ { fn run(&self, PARAMS); }
            struct First_; impl Job_ for First_ { fn run(&self, PARAMS) { INNER[function unit] } }
            struct Second_; impl Job_ for Second_ { fn run(&self, PARAMS) { INNER[function unit] } }
        }
        { let job: Box<dyn Job_> = if flip() { Box::new(First_) } else { Box::new(Second_) }; job.run(ARGS); }
    }
    1 [] {
        ITEMS {
            trait Job_ { fn run(&self, PARAMS) { INNER[function unit] } }
            struct First_; impl Job_ for First_ {}
            struct Second_; impl Job_ for Second_ { fn run(&self, PARAMS) { NOISE[function unit] } }
        }
        { let job: &dyn Job_ = if flip() { &First_ } else { &Second_ }; job.run(ARGS); }
    }
    3 [result] {
        ITEMS {
            trait Job_ { fn run(&self, PARAMS) -> Outcome; }
            struct First_; impl Job_ for First_ { fn run(&self, PARAMS) -> Outcome { INNER[function result] Ok(()) } }
            struct Second_; impl Job_ for Second_ { fn run(&self, PARAMS) -> Outcome { Ok(()) } }
            fn start_<J: Job_>(job: J, PARAMS) -> Outcome { job.run(ARGS) }
        }
        start_(Second_, ARGS)?;
        start_(First_, ARGS)?;
    }
    // Futures.
    5 [async result] {
        ITEMS { async fn helper_(PARAMS) -> Outcome { INNER[function result async] Ok(()) } }
        helper_(ARGS).await?;
    }
    1 [] { ITEMS { async fn helper_(PARAMS) { INNER[function unit async] } } let _ = helper_(ARGS); }
    2 [] { ITEMS { async fn helper_(PARAMS) { INNER[function unit async] } } block_on(helper_(ARGS)); }
    3 [async] { async { INNER[closure unit async] }.await; }
    3 [async] { { let future = async { INNER[closure unit async] }; NOISE[bare] future.await; } }
    2 [async] { { let future = async { INNER[closure unit async] }; if flip() { future.await; } } }
    2 [async] { Box::pin(async move { INNER[closure unit async] }).await; }
    2 [async] { await_it(async { INNER[closure unit async] }).await; }
    1 [async] { await_sometimes(async { INNER[closure unit async] }).await; }
    2 [async] { (async || { INNER[closure unit async] })().await; }
    1 [tasks] { spawn(async move { INNER[task unit] }); }
    1 [tasks] { spawn(async move { INNER[task result] Ok::<(), Fault>(()) }); }
    2 [tasks async] { { let task = spawn(async move { INNER[task unit] }); NOISE task.await.unwrap(); } }
    2 [tasks async result] { spawn(async move { INNER[task result] Ok::<(), Fault>(()) }).await.unwrap()?; }
    1 [tasks async] { let _ = spawn(async move { INNER[task result] Ok::<(), Fault>(()) }).await.unwrap(); }
    // Macros.
    1 [] { twice! { INNER } }
    1 [] { sometimes! { INNER } }
};
