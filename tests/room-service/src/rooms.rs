//! Loads rooms from their streams, and serialises the work on each.

use crate::room::Room;
use crate::store::EventStore;
use crate::{RoomId, StoreError};
use std::sync::Arc;
use tokio::sync::{Mutex, MutexGuard};

const STRIPES: usize = 64;

pub struct Rooms {
    events: Arc<dyn EventStore>,
    locks: [Mutex<()>; STRIPES],
}

impl Rooms {
    pub fn new(events: Arc<dyn EventStore>) -> Rooms {
        Rooms {
            events,
            locks: std::array::from_fn(|_| Mutex::new(())),
        }
    }

    /// Hold this from a membership check until its effect is stored, or a revocation can slip between.
    pub async fn lock(&self, room: RoomId) -> MutexGuard<'_, ()> {
        self.locks[room.0 as usize % STRIPES].lock().await
    }

    pub async fn load(&self, room: RoomId) -> Result<Room, StoreError> {
        let events = self.events.read(room).await?;
        Ok(Room::replay(&events))
    }
}
