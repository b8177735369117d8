//! Streams, and the outbox that is written with them.

use super::Sqlite;
use crate::room::RoomEvent;
use crate::store::{EventStore, Outbox, Result};
use crate::{RoomId, SubjectId};
use async_trait::async_trait;

#[async_trait]
impl EventStore for Sqlite {
    async fn append(&self, room: RoomId, version: u32, event: &RoomEvent) -> Result<()> {
        let json = serde_json::to_string(event)?;
        let revoked = match event {
            RoomEvent::ParticipantRevoked { subject, .. } => Some(*subject),
            RoomEvent::ParticipantGranted { .. } => None,
        };
        self.call(move |db| {
            let transaction = db.transaction()?;
            transaction.execute(
                "INSERT INTO events VALUES (?, ?, ?)",
                (room.0, version, &json),
            )?;
            if let Some(subject) = revoked {
                transaction.execute(
                    "INSERT INTO outbox VALUES (?, ?, ?, 0)",
                    (room.0, subject.0, &json),
                )?;
            }
            transaction.commit()
        })
        .await
    }

    async fn read(&self, room: RoomId) -> Result<Vec<RoomEvent>> {
        let sql = "SELECT event FROM events WHERE room = ? ORDER BY version";
        let rows: Vec<String> = self.query(sql, [room.0], |row| row.get(0)).await?;
        rows.iter()
            .map(|json| Ok(serde_json::from_str(json)?))
            .collect()
    }
}

#[async_trait]
impl Outbox for Sqlite {
    async fn pending(&self) -> Result<Vec<(RoomId, SubjectId)>> {
        let sql = "SELECT room, subject FROM outbox ORDER BY attempts";
        self.query(sql, (), |row| {
            Ok((RoomId(row.get(0)?), SubjectId(row.get(1)?)))
        })
        .await
    }

    async fn find(&self, room: RoomId, subject: SubjectId) -> Result<Option<RoomEvent>> {
        let sql = "SELECT event FROM outbox WHERE room = ? AND subject = ?";
        let rows: Vec<String> = self
            .query(sql, [room.0, subject.0], |row| row.get(0))
            .await?;
        Ok(rows
            .first()
            .map(|json| serde_json::from_str(json))
            .transpose()?)
    }

    async fn reschedule(&self, room: RoomId, subject: SubjectId) -> Result<()> {
        let sql = "UPDATE outbox SET attempts = attempts + 1 WHERE room = ? AND subject = ?";
        self.execute(sql, [room.0, subject.0]).await?;
        Ok(())
    }

    async fn complete(&self, room: RoomId, subject: SubjectId) -> Result<()> {
        self.execute(
            "DELETE FROM outbox WHERE room = ? AND subject = ?",
            [room.0, subject.0],
        )
        .await?;
        Ok(())
    }
}
