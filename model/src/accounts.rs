//! What is known of an account, outside every room's stream.

use crate::SubjectId;
use crate::quota::cost::Tier;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Accounts {
    /// The only link from an id to a person.
    pub names: BTreeMap<SubjectId, String>,
    pub tiers: BTreeMap<SubjectId, Tier>,
}

impl Accounts {
    /// Removes the link and nothing else: grants and content stay, under the opaque id.
    pub fn erase(&mut self, subject: SubjectId) {
        self.names.remove(&subject);
    }

    pub fn tier(&self, subject: SubjectId) -> Tier {
        self.tiers.get(&subject).copied().unwrap_or(Tier::BASE)
    }
}
