//! The export queue.

use super::Sqlite;
use crate::store::{Enqueued, ExportJob, ExportQueue, Result};
use crate::{ExportId, RoomId, SubjectId};
use async_trait::async_trait;
use rusqlite::TransactionBehavior;

#[async_trait]
impl ExportQueue for Sqlite {
    async fn enqueue(&self, job: ExportJob, limit: u32) -> Result<Enqueued> {
        self.call(move |db| {
            let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            if transaction.prepare_cached("SELECT 1 FROM exports WHERE id = ?")?.exists([job.id.0])? {
                return Ok(Enqueued::Duplicate);
            }
            let sql = "SELECT count(*) FROM exports WHERE subject = ? AND stage IN ('requested', 'started')";
            let under_way: u32 = transaction.query_row(sql, [job.subject.0], |row| row.get(0))?;
            if under_way >= limit {
                return Ok(Enqueued::AtLimit);
            }
            let sql = "INSERT INTO exports (id, room, subject) VALUES (?, ?, ?)";
            transaction.execute(sql, [job.id.0, job.room.0, job.subject.0])?;
            transaction.commit()?;
            Ok(Enqueued::Accepted)
        })
        .await
    }

    async fn oldest(&self) -> Result<Option<ExportId>> {
        let sql = "SELECT id FROM exports WHERE stage = 'requested' ORDER BY position LIMIT 1";
        Ok(self
            .query(sql, (), |row| row.get(0).map(ExportId))
            .await?
            .pop())
    }

    async fn claim(&self, export: ExportId) -> Result<Option<ExportJob>> {
        let sql = "UPDATE exports SET stage = 'started' WHERE id = ? AND stage = 'requested' RETURNING room, subject";
        let claimed = self.query(sql, [export.0], move |row| {
            Ok(ExportJob {
                id: export,
                room: RoomId(row.get(0)?),
                subject: SubjectId(row.get(1)?),
            })
        });
        Ok(claimed.await?.pop())
    }

    async fn refuse(&self, export: ExportId) -> Result<()> {
        self.execute(
            "UPDATE exports SET stage = 'refused' WHERE id = ? AND stage = 'started'",
            [export.0],
        )
        .await?;
        Ok(())
    }

    async fn deliver(&self, export: ExportId, archive: Vec<u8>) -> Result<bool> {
        let sql = "UPDATE exports SET stage = 'delivered', archive = ? WHERE id = ? AND stage = 'started'";
        Ok(self.execute(sql, (archive, export.0)).await? == 1)
    }

    async fn withdraw(&self, room: RoomId, subject: SubjectId) -> Result<()> {
        let sql = "UPDATE exports SET stage = 'withdrawn'
                   WHERE room = ? AND subject = ? AND stage IN ('requested', 'started')";
        self.execute(sql, [room.0, subject.0]).await?;
        Ok(())
    }

    async fn requeue_started(&self) -> Result<()> {
        self.execute(
            "UPDATE exports SET stage = 'requested' WHERE stage = 'started'",
            (),
        )
        .await?;
        Ok(())
    }
}
