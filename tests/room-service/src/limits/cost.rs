//! Bounds that protect the bill, and so grow with the tier.

/// A multiple of the base allowance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tier(pub u32);

/// Q-034b, pending.
const BASE_DAILY_EXPORTS: Option<u32> = None;
/// Q-049b, pending.
const BASE_DAILY_CHECKOUTS: Option<u32> = None;

/// `None` means that no bound has been decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub daily_exports: Option<u32>,
    pub daily_checkouts: Option<u32>,
}

impl Tier {
    pub fn allowance(self) -> Allowance {
        let scale = |base: u32| base.saturating_mul(self.0);
        Allowance {
            daily_exports: BASE_DAILY_EXPORTS.map(scale),
            daily_checkouts: BASE_DAILY_CHECKOUTS.map(scale),
        }
    }
}
