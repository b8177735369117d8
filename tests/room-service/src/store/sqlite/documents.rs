//! Documents, and the tokens that allow writing to them.

use super::Sqlite;
use crate::store::{Documents, Entry, Result, TokenStore};
use crate::{RoomId, SubjectId, Timestamp, Token};
use async_trait::async_trait;

#[async_trait]
impl TokenStore for Sqlite {
    async fn insert(&self, token: &Token, room: RoomId, subject: SubjectId) -> Result<()> {
        self.execute(
            "INSERT INTO tokens VALUES (?, ?, ?)",
            (token.0, room.0, subject.0),
        )
        .await?;
        Ok(())
    }

    async fn holder(&self, token: &Token) -> Result<Option<(RoomId, SubjectId)>> {
        let sql = "SELECT room, subject FROM tokens WHERE secret = ?";
        let mut holders = self
            .query(sql, (token.0,), |row| {
                Ok((RoomId(row.get(0)?), SubjectId(row.get(1)?)))
            })
            .await?;
        Ok(holders.pop())
    }

    async fn invalidate(&self, room: RoomId, subject: SubjectId) -> Result<()> {
        self.execute(
            "DELETE FROM tokens WHERE room = ? AND subject = ?",
            [room.0, subject.0],
        )
        .await?;
        Ok(())
    }
}

#[async_trait]
impl Documents for Sqlite {
    async fn append(&self, room: RoomId, entry: Entry) -> Result<()> {
        let sql = "INSERT INTO entries (room, author, at, text) VALUES (?, ?, ?, ?)";
        self.execute(sql, (room.0, entry.author.0, entry.at.0, entry.text))
            .await?;
        Ok(())
    }

    async fn entries(&self, room: RoomId) -> Result<Vec<Entry>> {
        let sql = "SELECT author, at, text FROM entries WHERE room = ? ORDER BY position";
        self.query(sql, [room.0], |row| {
            Ok(Entry {
                author: SubjectId(row.get(0)?),
                at: Timestamp(row.get(1)?),
                text: row.get(2)?,
            })
        })
        .await
    }
}
