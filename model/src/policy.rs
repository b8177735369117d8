//! Who may remove whom: configuration that can only be narrowed (ADR-104, clause 5).

use crate::Refusal;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Removal {
    KeeperRemovesPlayer,
    KeeperLeaves,
    PlayerLeaves,
    PlayerRemovesPlayer,
    PlayerRemovesKeeper,
}

/// The default: the Keeper may revoke anyone, and anyone may revoke themselves.
pub const DEFAULT: [Removal; 3] = [
    Removal::KeeperRemovesPlayer,
    Removal::KeeperLeaves,
    Removal::PlayerLeaves,
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Policy {
    allowed: BTreeSet<Removal>,
}

impl Default for Policy {
    fn default() -> Policy {
        Policy {
            allowed: DEFAULT.into(),
        }
    }
}

impl Policy {
    pub fn load(allowed: &BTreeSet<Removal>) -> Result<Policy, Refusal> {
        if !allowed.is_subset(&Policy::default().allowed) {
            return Err(Refusal::PolicyTooWide);
        }
        Ok(Policy {
            allowed: allowed.clone(),
        })
    }

    pub fn allows(&self, removal: Removal) -> bool {
        self.allowed.contains(&removal)
    }
}
