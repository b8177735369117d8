//! Judges membership commands. Nothing else makes an event.

use crate::policy::{Policy, Removal};
use crate::{Refusal, Role, Room, RoomEvent, SubjectId, Timestamp};

/// Whoever opens a room is its Keeper. A room opens once, so that nobody can take over an empty one.
pub fn open(stream: &[RoomEvent], keeper: SubjectId, at: Timestamp) -> Result<RoomEvent, Refusal> {
    if !stream.is_empty() {
        return Err(Refusal::RoomExists);
    }
    Ok(RoomEvent::ParticipantGranted {
        subject: keeper,
        role: Role::Keeper,
        granted_by: keeper,
        at,
    })
}

/// Default: only the Keeper grants, and never a second Keeper.
pub fn grant(
    room: &Room,
    by: SubjectId,
    subject: SubjectId,
    at: Timestamp,
) -> Result<RoomEvent, Refusal> {
    if room.role(by) != Some(Role::Keeper) {
        return Err(Refusal::NotKeeper);
    }
    if room.role(subject).is_some() {
        return Err(Refusal::AlreadyMember);
    }
    Ok(RoomEvent::ParticipantGranted {
        subject,
        role: Role::Player,
        granted_by: by,
        at,
    })
}

/// Default: when the Keeper leaves, nobody inherits the role.
pub fn revoke(
    room: &Room,
    policy: &Policy,
    by: SubjectId,
    subject: SubjectId,
    at: Timestamp,
) -> Result<RoomEvent, Refusal> {
    let (Some(actor), Some(target)) = (room.role(by), room.role(subject)) else {
        return Err(Refusal::NotMember);
    };
    let removal = match (actor, target) {
        (Role::Keeper, Role::Keeper) => Removal::KeeperLeaves,
        (Role::Keeper, Role::Player) => Removal::KeeperRemovesPlayer,
        (Role::Player, Role::Keeper) => Removal::PlayerRemovesKeeper,
        (Role::Player, Role::Player) if by == subject => Removal::PlayerLeaves,
        (Role::Player, Role::Player) => Removal::PlayerRemovesPlayer,
    };
    if !policy.allows(removal) {
        return Err(Refusal::ForbiddenByPolicy);
    }
    Ok(RoomEvent::ParticipantRevoked {
        subject,
        revoked_by: by,
        at,
    })
}
