//! What belongs to an account, across rooms.

use super::Sqlite;
use crate::limits::cost::Tier;
use crate::store::{Accounts, Checkouts, Result};
use crate::{RoomId, SubjectId};
use async_trait::async_trait;

#[async_trait]
impl Checkouts for Sqlite {
    async fn acquire(&self, room: RoomId, subject: SubjectId, limit: u32) -> Result<bool> {
        let sql = "INSERT INTO checkouts (room, subject)
                   SELECT ?1, ?2 WHERE (SELECT count(*) FROM checkouts WHERE subject = ?2) < ?3";
        Ok(self.execute(sql, [room.0, subject.0, limit]).await? == 1)
    }

    async fn release(&self, room: RoomId, subject: SubjectId) -> Result<bool> {
        let sql = "DELETE FROM checkouts WHERE id = (SELECT min(id) FROM checkouts WHERE room = ? AND subject = ?)";
        Ok(self.execute(sql, [room.0, subject.0]).await? == 1)
    }
}

#[async_trait]
impl Accounts for Sqlite {
    async fn link(&self, subject: SubjectId, name: String) -> Result<()> {
        self.execute(
            "INSERT OR REPLACE INTO people VALUES (?, ?)",
            (subject.0, name),
        )
        .await?;
        Ok(())
    }

    async fn erase(&self, subject: SubjectId) -> Result<()> {
        self.execute("DELETE FROM people WHERE subject = ?", [subject.0])
            .await?;
        Ok(())
    }

    async fn set_tier(&self, subject: SubjectId, tier: Tier) -> Result<()> {
        self.execute(
            "INSERT OR REPLACE INTO tiers VALUES (?, ?)",
            [subject.0, tier.0],
        )
        .await?;
        Ok(())
    }

    async fn tier(&self, subject: SubjectId) -> Result<Tier> {
        let mut tiers = self
            .query(
                "SELECT tier FROM tiers WHERE subject = ?",
                [subject.0],
                |row| row.get(0),
            )
            .await?;
        Ok(Tier(tiers.pop().unwrap_or(1)))
    }
}
