//! Document-write tokens: the first thing that can outlive a grant (ADR-104, clause 3).

use crate::ids::Seat;
use crate::{Fault, Refusal, RoomId, SubjectId, TokenId};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TokenStore {
    pub valid: BTreeMap<TokenId, Seat>,
}

#[derive(Debug)]
pub struct Unavailable;

impl TokenStore {
    pub fn issue(&mut self, token: TokenId, seat: Seat) {
        self.valid.insert(token, seat);
    }

    /// The token alone authorises a write. Membership is not looked at again.
    pub fn authorise(&self, token: TokenId, room: RoomId) -> Result<SubjectId, Refusal> {
        match self.valid.get(&token) {
            Some(seat) if seat.room == room => Ok(seat.subject),
            _ => Err(Refusal::InvalidToken),
        }
    }

    pub fn invalidate(&mut self, seat: Seat, fault: Option<Fault>) -> Result<(), Unavailable> {
        if fault == Some(Fault::TokenStoreFails) {
            return Err(Unavailable);
        }
        self.valid.retain(|_, holder| *holder != seat);
        Ok(())
    }
}
