//! Takes exports off the queue, renders them and delivers them.

use crate::render::Renderer;
use crate::rooms::Rooms;
use crate::store::{ExportJob, ExportQueue, Stores};
use crate::{Error, ExportId, Refusal, StoreError};
use std::sync::Arc;
use std::time::Duration;

/// An export that is ready, and only in this worker's memory.
pub struct Rendered {
    job: ExportJob,
    archive: Vec<u8>,
}

/// Run one for each database.
pub struct ExportWorker {
    queue: Arc<dyn ExportQueue>,
    rooms: Arc<Rooms>,
    renderer: Renderer,
}

impl ExportWorker {
    pub fn new(stores: &Stores, rooms: Arc<Rooms>) -> ExportWorker {
        ExportWorker {
            queue: stores.exports.clone(),
            rooms,
            renderer: Renderer::new(stores.documents.clone()),
        }
    }

    pub async fn run(&self, idle: Duration) {
        loop {
            if let Err(error) = self.drain().await {
                tracing::warn!(%error, "exports are held up");
            }
            tokio::time::sleep(idle).await;
        }
    }

    /// Works until the queue is empty.
    pub async fn drain(&self) -> Result<(), Error> {
        self.recover().await?;
        while let Some(export) = self.queue.oldest().await? {
            match self.process(export).await {
                Err(Error::Refused(refusal)) => tracing::info!(?export, %refusal, "export dropped"),
                other => other?,
            }
        }
        Ok(())
    }

    /// Queues again whatever a crash or a failure left half done.
    pub async fn recover(&self) -> Result<(), StoreError> {
        self.queue.requeue_started().await
    }

    async fn process(&self, export: ExportId) -> Result<(), Error> {
        let rendered = self.start(export).await?;
        self.deliver(rendered).await
    }

    pub async fn start(&self, export: ExportId) -> Result<Rendered, Error> {
        let job = self.queue.claim(export).await?.ok_or(Refusal::WrongStage)?;
        if !self.is_entitled(&job).await? {
            self.queue.refuse(export).await?;
            return Err(Refusal::NotMember.into());
        }
        let archive = self.renderer.render(job.room).await?;
        Ok(Rendered { job, archive })
    }

    pub async fn deliver(&self, rendered: Rendered) -> Result<(), Error> {
        let Rendered { job, archive } = rendered;
        let _lock = self.rooms.lock(job.room).await;
        // A revocation that could not reach the queue has left this job standing.
        if self.is_entitled(&job).await? && self.queue.deliver(job.id, archive).await? {
            Ok(())
        } else {
            Err(Refusal::WrongStage.into())
        }
    }

    async fn is_entitled(&self, job: &ExportJob) -> Result<bool, StoreError> {
        let room = self.rooms.load(job.room).await?;
        Ok(room.is_member(job.subject))
    }
}
