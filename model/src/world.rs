//! The whole state, and what each command does to it.

use crate::accounts::Accounts;
use crate::command::Entry;
use crate::exports::Exports;
use crate::ids::Seat;
use crate::policy::Policy;
use crate::quota::abuse::AbuseBound;
use crate::quota::cost::{DAILY_CHECKOUTS, DAILY_EXPORTS};
use crate::tokens::{TokenStore, Unavailable};
use crate::{
    Command, ExportId, Fault, Outcome, Refusal, Role, Room, RoomEvent, RoomId, Timestamp, decide,
};
use std::collections::{BTreeMap, BTreeSet};

/// All of it survives a crash, except `rooms`, which is replayed from `streams`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct World {
    pub policy: Policy,
    pub streams: BTreeMap<RoomId, Vec<RoomEvent>>,
    pub rooms: BTreeMap<RoomId, Room>,
    /// Revocations that are recorded, but not complete.
    pub pending: BTreeSet<Seat>,
    pub tokens: TokenStore,
    pub content: BTreeMap<RoomId, Vec<Entry>>,
    pub exports: Exports,
    /// One item for each open checkout, sorted.
    pub checkouts: Vec<Seat>,
    pub accounts: Accounts,
}

impl World {
    pub fn step(&mut self, command: &Command, at: Timestamp) -> Outcome {
        self.attempt(command, at).unwrap_or_else(Outcome::Refused)
    }

    fn attempt(&mut self, command: &Command, at: Timestamp) -> Result<Outcome, Refusal> {
        match *command {
            Command::Open { room, keeper } => {
                let event = decide::open(self.stream(room), keeper, at)?;
                return Ok(self.commit(room, event, None));
            }
            Command::Grant { room, by, subject } => {
                self.require_settled(Seat { room, subject })?;
                let event = decide::grant(&self.room(room), by, subject, at)?;
                return Ok(self.commit(room, event, None));
            }
            Command::Revoke {
                room,
                by,
                subject,
                fault,
            } => {
                self.require_settled(Seat { room, subject })?;
                let event = decide::revoke(&self.room(room), &self.policy, by, subject, at)?;
                return Ok(self.commit(room, event, fault));
            }
            Command::Retry { token_store_fails } => {
                return Ok(self.retry(token_store_fails.then_some(Fault::TokenStoreFails)));
            }
            Command::IssueToken {
                room,
                subject,
                token,
            } => {
                self.require_member(Seat { room, subject })?;
                self.tokens.issue(token, Seat { room, subject });
            }
            Command::Write { room, token } => {
                let author = self.tokens.authorise(token, room)?;
                self.content
                    .entry(room)
                    .or_default()
                    .push(Entry { author, at });
            }
            Command::Read { room, subject } => {
                self.require_member(Seat { room, subject })?;
                return Ok(Outcome::Content(self.entries(room).to_vec()));
            }
            Command::RequestExport {
                room,
                subject,
                export,
            } => {
                self.request_export(export, Seat { room, subject })?;
            }
            Command::StartExport { export } => self.start_export(export)?,
            Command::DeliverExport { export } => self.exports.deliver(export)?,
            Command::Checkout { room, subject } => self.checkout(Seat { room, subject })?,
            Command::ReleaseCheckout { room, subject } => {
                let held = self.checkouts.binary_search(&Seat { room, subject });
                self.checkouts.remove(held.or(Err(Refusal::NoCheckout))?);
            }
            Command::Register { subject, ref name } => {
                self.accounts.names.insert(subject, name.clone());
            }
            Command::Erase { subject } => self.accounts.erase(subject),
            Command::SetTier { subject, tier } => {
                self.accounts.tiers.insert(subject, tier);
            }
            Command::Allowance { subject } => {
                let tier = self.accounts.tier(subject);
                return Ok(Outcome::Allowance {
                    daily_exports: DAILY_EXPORTS.allowance(tier),
                    daily_checkouts: DAILY_CHECKOUTS.allowance(tier),
                });
            }
            Command::LoadPolicy { ref allow } => {
                self.policy = Policy::load(allow)?;
                self.restart();
            }
            Command::Crash => self.restart(),
        }
        Ok(Outcome::Done)
    }

    fn commit(&mut self, room: RoomId, event: RoomEvent, fault: Option<Fault>) -> Outcome {
        self.streams.entry(room).or_default().push(event);
        self.rooms.entry(room).or_default().apply(&event);
        match (event, fault) {
            (RoomEvent::ParticipantRevoked { subject, .. }, Some(Fault::CrashAfterEvent)) => {
                // The duty to finish is stored in the same write as the event, so it survives.
                self.retry_later(Seat { room, subject });
                self.restart();
                Outcome::Crashed
            }
            _ => self.handle(room, &event, fault),
        }
    }

    /// The effects of a new event. Replay has none.
    fn handle(&mut self, room: RoomId, event: &RoomEvent, fault: Option<Fault>) -> Outcome {
        match *event {
            RoomEvent::ParticipantGranted { .. } => Outcome::Done,
            RoomEvent::ParticipantRevoked { subject, .. } => {
                self.propagate(Seat { room, subject }, fault)
            }
        }
    }

    /// Clause 3: a revocation reaches these two paths, and nothing else.
    fn propagate(&mut self, seat: Seat, fault: Option<Fault>) -> Outcome {
        self.exports.withdraw(seat);
        match self.tokens.invalidate(seat, fault) {
            Ok(()) => Outcome::Done,
            Err(Unavailable) => {
                self.retry_later(seat);
                Outcome::Pending
            }
        }
    }

    fn retry_later(&mut self, seat: Seat) {
        self.pending.insert(seat);
    }

    fn retry(&mut self, fault: Option<Fault>) -> Outcome {
        for seat in std::mem::take(&mut self.pending) {
            self.propagate(seat, fault);
        }
        if self.pending.is_empty() {
            Outcome::Done
        } else {
            Outcome::Pending
        }
    }

    fn request_export(&mut self, export: ExportId, seat: Seat) -> Result<(), Refusal> {
        self.require_member(seat)?;
        self.exports.request(export, seat)
    }

    /// Clause 3: the check that counts is this one, against live membership.
    fn start_export(&mut self, export: ExportId) -> Result<(), Refusal> {
        let seat = self.exports.dequeue(export)?;
        if !self.may_export(seat) {
            self.exports.refuse(export, seat);
            return Err(Refusal::NotMember);
        }
        self.exports.start(export, seat);
        Ok(())
    }

    fn may_export(&self, seat: Seat) -> bool {
        self.role(seat).is_some()
    }

    fn checkout(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.role(seat) != Some(Role::Keeper) {
            return Err(Refusal::NotKeeper);
        }
        let in_use = self
            .checkouts
            .iter()
            .filter(|held| held.subject == seat.subject);
        AbuseBound::Checkouts.admit(in_use.count())?;
        self.checkouts.push(seat);
        self.checkouts.sort();
        Ok(())
    }

    fn restart(&mut self) {
        self.rooms = self
            .streams
            .iter()
            .map(|(id, stream)| (*id, Room::replay(stream)))
            .collect();
        self.exports.requeue_started();
    }

    fn require_member(&self, seat: Seat) -> Result<Role, Refusal> {
        self.role(seat).ok_or(Refusal::NotMember)
    }

    /// A grant made before a revocation completes would revive the old token.
    fn require_settled(&self, seat: Seat) -> Result<(), Refusal> {
        if self.pending.contains(&seat) {
            Err(Refusal::RevocationPending)
        } else {
            Ok(())
        }
    }

    fn room(&self, room: RoomId) -> Room {
        self.rooms.get(&room).cloned().unwrap_or_default()
    }

    pub fn role(&self, seat: Seat) -> Option<Role> {
        self.rooms.get(&seat.room)?.role(seat.subject)
    }

    pub fn stream(&self, room: RoomId) -> &[RoomEvent] {
        self.streams.get(&room).map_or(&[], Vec::as_slice)
    }

    pub fn entries(&self, room: RoomId) -> &[Entry] {
        self.content.get(&room).map_or(&[], Vec::as_slice)
    }
}
