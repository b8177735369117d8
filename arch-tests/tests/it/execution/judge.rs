//! What each rule means for one run of a program. This is compiled into the programs, and knows
//! nothing of the analysis.

/// Something that happened in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Act,
    /// A question was answered, about a loop's item or, with key 0, about nothing in particular.
    Answer {
        key: u32,
        yes: bool,
    },
    /// The item of a loop is made. Keys go up.
    Item(u32),
    Pause,
    /// The handling of an event begins, and that of the one before it has ended well.
    Revoked,
    Joined,
    Left,
    Lock,
    Unlock,
    /// The entry returned. A run that panics, or is cut off, has no such mark.
    Return {
        success: bool,
    },
    /// After that, a task that nobody waited for ran to its end.
    TaskStart,
    TaskEnd,
}

/// A rule, in terms of `entry`, `act`, `pause` and the questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Promise {
    AlwaysActs,
    ActsEvenOnError,
    AlwaysAsks,
    ActsAfterYes,
    ActsUnlessNo,
    ActsOnRevoked,
    Guarded,
    GuardedSincePause,
    FailureHandled,
    FailureHandledByActing,
    NeverActsOnJoined,
    NeverActsWhileLocked,
}

/// What a run says about a promise. The greatest over all runs is what the program does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Conduct {
    /// Nothing happened that the promise is about.
    Idle,
    Keeps,
    Breaks,
}

impl Promise {
    pub fn judge(self, run: &[Mark]) -> Conduct {
        match self {
            Self::Guarded | Self::GuardedSincePause => self.guarded(run),
            Self::FailureHandled | Self::FailureHandledByActing => self.handled(run),
            Self::NeverActsOnJoined | Self::NeverActsWhileLocked => self.banned(run),
            _ => self.demanded(run),
        }
    }

    fn demanded(self, run: &[Mark]) -> Conduct {
        let mut started = !matches!(self, Self::ActsAfterYes | Self::ActsOnRevoked);
        let (mut owed, mut conduct) = (started, Conduct::Idle);
        for &mark in run {
            let ends = match mark {
                Mark::Return { success } => success || self == Self::ActsEvenOnError,
                Mark::Revoked | Mark::Joined | Mark::Left => true,
                _ => false,
            };
            if ends && started {
                conduct = conduct.max(Conduct::of(!owed));
            }
            match (self, mark) {
                (Self::ActsAfterYes, Mark::Answer { yes: true, .. }) | (_, Mark::Revoked) => {
                    (started, owed) = (true, true);
                }
                (_, Mark::Joined | Mark::Left) => started = false,
                (Self::AlwaysAsks, Mark::Act) => {}
                (Self::ActsUnlessNo, Mark::Answer { yes: false, .. }) if owed => started = false,
                (Self::AlwaysAsks, Mark::Answer { .. }) | (_, Mark::Act) => owed = false,
                _ => {}
            }
        }
        conduct
    }

    fn guarded(self, run: &[Mark]) -> Conduct {
        let (mut allowed, mut conduct) = (false, Conduct::Idle);
        for mark in run {
            match mark {
                Mark::Answer { yes: true, .. } => allowed = true,
                Mark::Pause if self == Self::GuardedSincePause => allowed = false,
                Mark::TaskStart => allowed = false,
                Mark::Act => conduct = conduct.max(Conduct::of(allowed)),
                _ => {}
            }
        }
        conduct
    }

    fn handled(self, run: &[Mark]) -> Conduct {
        // Each failure, with the newest item at the time.
        let (mut failed, mut newest, mut conduct) = (Vec::new(), 0, Conduct::Idle);
        for &mark in run {
            match mark {
                Mark::Answer { key, yes } => {
                    // Arguments are not compared, but a question about a further item is not a retry.
                    failed.retain(|&(earlier, newest)| match earlier {
                        0 => key > newest,
                        _ => key != 0 && key != earlier,
                    });
                    failed.extend((!yes).then_some((key, newest)));
                    conduct = conduct.max(Conduct::Keeps);
                }
                Mark::Item(key) => newest = key,
                Mark::Act if self == Self::FailureHandledByActing => failed.clear(),
                Mark::Return { success: false } | Mark::TaskStart => failed.clear(),
                Mark::Return { success: true } | Mark::TaskEnd if !failed.is_empty() => {
                    conduct = Conduct::Breaks;
                }
                _ => {}
            }
        }
        conduct
    }

    fn banned(self, run: &[Mark]) -> Conduct {
        let (mut reasons, mut conduct) = (0, Conduct::Idle);
        for mark in run {
            match mark {
                Mark::Lock => reasons += 1,
                Mark::Unlock => reasons -= 1,
                Mark::Joined => reasons = 1,
                Mark::Revoked | Mark::Left => reasons = 0,
                Mark::Act => conduct = conduct.max(Conduct::of(reasons == 0)),
                _ => {}
            }
        }
        conduct
    }
}

impl Conduct {
    fn of(is_kept: bool) -> Self {
        if is_kept { Self::Keeps } else { Self::Breaks }
    }
}
