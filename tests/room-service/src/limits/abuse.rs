//! Bounds that protect other tenants, and so are the same for every account.

pub const MAX_CONCURRENT_EXPORTS: u32 = 1;
pub const MAX_CONCURRENT_CHECKOUTS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AbuseBound {
    Exports,
    Checkouts,
}

impl AbuseBound {
    pub fn id(self) -> &'static str {
        match self {
            AbuseBound::Exports => "Q-034",
            AbuseBound::Checkouts => "Q-049",
        }
    }

    pub fn limit(self) -> u32 {
        match self {
            AbuseBound::Exports => MAX_CONCURRENT_EXPORTS,
            AbuseBound::Checkouts => MAX_CONCURRENT_CHECKOUTS,
        }
    }

    /// The counter that rises with each refusal.
    pub fn metric(self) -> &'static str {
        match self {
            AbuseBound::Exports => "exports_refused_total",
            AbuseBound::Checkouts => "checkouts_refused_total",
        }
    }
}
