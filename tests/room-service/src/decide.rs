//! Turns a membership request into an event, or refuses it.

use crate::policy::RevocationPolicy;
use crate::room::{Role, Room, RoomEvent};
use crate::{Refusal, SubjectId, Timestamp};

pub fn open(room: &Room, keeper: SubjectId, at: Timestamp) -> Result<RoomEvent, Refusal> {
    match room.version() {
        0 => Ok(RoomEvent::ParticipantGranted {
            subject: keeper,
            role: Role::Keeper,
            granted_by: keeper,
            at,
        }),
        _ => Err(Refusal::RoomExists),
    }
}

pub fn grant(
    room: &Room,
    by: SubjectId,
    subject: SubjectId,
    at: Timestamp,
) -> Result<RoomEvent, Refusal> {
    match room.role_of(by) {
        Some(Role::Keeper) if room.is_member(subject) => Err(Refusal::AlreadyMember),
        Some(Role::Keeper) => Ok(RoomEvent::ParticipantGranted {
            subject,
            role: Role::Player,
            granted_by: by,
            at,
        }),
        _ => Err(Refusal::NotKeeper),
    }
}

pub fn revoke(
    room: &Room,
    policy: &RevocationPolicy,
    by: SubjectId,
    subject: SubjectId,
    at: Timestamp,
) -> Result<RoomEvent, Refusal> {
    let actor = room.role_of(by).ok_or(Refusal::NotMember)?;
    if !room.is_member(subject) {
        return Err(Refusal::NotMember);
    }
    if !policy.permits(actor, by == subject) {
        return Err(Refusal::ForbiddenByPolicy);
    }
    Ok(RoomEvent::ParticipantRevoked {
        subject,
        revoked_by: by,
        at,
    })
}
