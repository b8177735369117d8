//! Who may revoke whom, from the deployment's configuration.

use crate::room::Role;

#[derive(Clone, Copy, Debug)]
pub struct RevocationPolicy {
    keeper_removes_player: bool,
    keeper_leaves: bool,
    player_leaves: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not in the default revocation policy, which may be narrowed but not widened")]
pub struct TooWide(String);

impl Default for RevocationPolicy {
    fn default() -> Self {
        RevocationPolicy {
            keeper_removes_player: true,
            keeper_leaves: true,
            player_leaves: true,
        }
    }
}

impl RevocationPolicy {
    /// Reads the list of removals that a deployment allows.
    pub fn load(allow: &[String]) -> Result<Self, TooWide> {
        let mut policy = RevocationPolicy {
            keeper_removes_player: false,
            keeper_leaves: false,
            player_leaves: false,
        };
        for removal in allow {
            match removal.as_str() {
                "keeper-removes-player" => policy.keeper_removes_player = true,
                "keeper-leaves" => policy.keeper_leaves = true,
                "player-leaves" => policy.player_leaves = true,
                _ => return Err(TooWide(removal.clone())),
            }
        }
        Ok(policy)
    }

    pub fn permits(&self, actor: Role, leaving: bool) -> bool {
        match actor {
            Role::Keeper if leaving => self.keeper_leaves,
            Role::Keeper => self.keeper_removes_player,
            Role::Player => leaving && self.player_leaves,
        }
    }
}
