//! Turns a room's document into an export.

use crate::store::Documents;
use crate::{RoomId, StoreError};
use std::sync::Arc;

pub struct Renderer {
    documents: Arc<dyn Documents>,
}

impl Renderer {
    pub fn new(documents: Arc<dyn Documents>) -> Renderer {
        Renderer { documents }
    }

    pub async fn render(&self, room: RoomId) -> Result<Vec<u8>, StoreError> {
        let entries = self.documents.entries(room).await?;
        Ok(serde_json::to_vec(&entries)?)
    }
}
