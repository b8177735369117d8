//! Each per-account quota is two bounds with different jobs (ADR-105).

/// Bounds that protect other tenants. No tier changes them.
pub mod abuse {
    use crate::Refusal;
    use serde::{Deserialize, Serialize};

    pub const EXPORT_CONCURRENCY_PER_ACCOUNT: usize = 1;
    pub const CHECKOUT_CONCURRENCY_PER_ACCOUNT: usize = 2;

    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum AbuseBound {
        #[serde(rename = "Q-034")]
        Exports,
        #[serde(rename = "Q-049")]
        Checkouts,
    }

    impl AbuseBound {
        /// Admits one more for an account that has `in_use` across all rooms.
        pub fn admit(self, in_use: usize) -> Result<(), Refusal> {
            let limit = match self {
                AbuseBound::Exports => EXPORT_CONCURRENCY_PER_ACCOUNT,
                AbuseBound::Checkouts => CHECKOUT_CONCURRENCY_PER_ACCOUNT,
            };
            if in_use < limit {
                Ok(())
            } else {
                Err(Refusal::OverBound(self))
            }
        }
    }
}

/// Bounds that protect the bill. The tier scales them.
pub mod cost {
    use serde::{Deserialize, Serialize};

    /// How many times the base allowance an account has bought. What is on sale is not decided here.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub struct Tier(pub u32);

    impl Tier {
        pub const BASE: Tier = Tier(1);
    }

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum CostBound {
        Pending,
        PerDay(u32),
    }

    /// Q-034b.
    pub const DAILY_EXPORTS: CostBound = CostBound::Pending;
    /// Q-049b.
    pub const DAILY_CHECKOUTS: CostBound = CostBound::Pending;

    impl CostBound {
        /// `None` while the bound is pending: it then limits nothing.
        pub fn allowance(self, tier: Tier) -> Option<u32> {
            match self {
                CostBound::Pending => None,
                CostBound::PerDay(base) => Some(base.saturating_mul(tier.0)),
            }
        }
    }
}
