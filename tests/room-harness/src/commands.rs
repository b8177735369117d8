//! The model's commands as calls of the service, and its answers as the model's outcomes.

use crate::Deployment;
use crate::view::{convert, entries};
use conformance::{Step, SystemError};
use model::quota::abuse::AbuseBound as ModelBound;
use model::{Command, Fault, Outcome};
use room_service::limits::abuse::AbuseBound;
use room_service::limits::cost::{Allowance, Tier};
use room_service::policy::RevocationPolicy;
use room_service::reactor::Progress;
use room_service::{Error, ExportId, Refusal, RoomId, SubjectId, Timestamp, Token};

impl Deployment {
    pub(crate) async fn perform(&mut self, step: &Step) -> Result<Outcome, SystemError> {
        self.saboteur
            .now
            .send_replace(Timestamp(step.at.0.try_into()?));
        self.saboteur.fault.send_replace(match step.command {
            Command::Revoke { fault, .. } => fault,
            Command::Retry {
                token_store_fails: true,
            } => Some(Fault::TokenStoreFails),
            _ => None,
        });
        self.call(&step.command)
            .await
            .or_else(|error| match error.downcast_ref() {
                Some(Error::Refused(refusal)) => Ok(Outcome::Refused(refused(*refusal))),
                _ => Err(error),
            })
    }

    async fn call(&mut self, command: &Command) -> Result<Outcome, SystemError> {
        let service = &self.service;
        match *command {
            Command::Open { room, keeper } => {
                return Ok(progressed(
                    service.open(RoomId(room.0), SubjectId(keeper.0)).await?,
                ));
            }
            Command::Grant { room, by, subject } => {
                return Ok(progressed(
                    service
                        .grant(RoomId(room.0), SubjectId(by.0), SubjectId(subject.0))
                        .await?,
                ));
            }
            Command::Revoke {
                room, by, subject, ..
            } => {
                let revoke = service.revoke(RoomId(room.0), SubjectId(by.0), SubjectId(subject.0));
                tokio::select! {
                    progress = revoke => return Ok(progressed(progress?)),
                    () = self.saboteur.crashed.notified() => {}
                }
                self.restart().await?;
                return Ok(Outcome::Crashed);
            }
            Command::Retry { .. } => return Ok(progressed(service.retry_revocations().await?)),
            Command::IssueToken {
                room,
                subject,
                token,
            } => {
                let secret = service
                    .issue_token(RoomId(room.0), SubjectId(subject.0))
                    .await?;
                self.tokens.insert(token, secret);
            }
            Command::Write { room, token } => {
                let secret = self.tokens.get(&token).unwrap_or(&Token([0; 32]));
                service
                    .write(RoomId(room.0), secret, "a line".to_owned())
                    .await?;
            }
            Command::Read { room, subject } => {
                return Ok(Outcome::Content(entries(
                    service.read(RoomId(room.0), SubjectId(subject.0)).await?,
                )));
            }
            Command::RequestExport {
                room,
                subject,
                export,
            } => {
                service
                    .request_export(RoomId(room.0), SubjectId(subject.0), ExportId(export.0))
                    .await?;
            }
            Command::StartExport { export } => {
                let rendered = service.worker.start(ExportId(export.0)).await?;
                self.rendered.insert(ExportId(export.0), rendered);
            }
            Command::DeliverExport { export } => {
                // The service's types make it impossible to deliver what was not started.
                let rendered = self.rendered.remove(&ExportId(export.0));
                service
                    .worker
                    .deliver(rendered.ok_or(Error::Refused(Refusal::WrongStage))?)
                    .await?;
            }
            Command::Checkout { room, subject } => {
                service
                    .checkout(RoomId(room.0), SubjectId(subject.0))
                    .await?
            }
            Command::ReleaseCheckout { room, subject } => {
                service
                    .release_checkout(RoomId(room.0), SubjectId(subject.0))
                    .await?;
            }
            Command::Register { subject, ref name } => {
                service.register(SubjectId(subject.0), name.clone()).await?
            }
            Command::Erase { subject } => service.erase(SubjectId(subject.0)).await?,
            Command::SetTier { subject, tier } => {
                service.set_tier(SubjectId(subject.0), Tier(tier.0)).await?
            }
            Command::Allowance { subject } => {
                let Allowance {
                    daily_exports,
                    daily_checkouts,
                } = service.allowance(SubjectId(subject.0)).await?;
                return Ok(Outcome::Allowance {
                    daily_exports,
                    daily_checkouts,
                });
            }
            Command::LoadPolicy { ref allow } => {
                let Ok(policy) = RevocationPolicy::load(&convert::<Vec<String>>(allow)?) else {
                    return Ok(Outcome::Refused(model::Refusal::PolicyTooWide));
                };
                self.policy = policy;
                self.restart().await?;
            }
            Command::Crash => self.restart().await?,
        }
        Ok(Outcome::Done)
    }
}

fn progressed(progress: Progress) -> Outcome {
    match progress {
        Progress::Complete => Outcome::Done,
        Progress::Pending => Outcome::Pending,
    }
}

fn refused(refusal: Refusal) -> model::Refusal {
    match refusal {
        Refusal::RoomExists => model::Refusal::RoomExists,
        Refusal::NotKeeper => model::Refusal::NotKeeper,
        Refusal::NotMember => model::Refusal::NotMember,
        Refusal::AlreadyMember => model::Refusal::AlreadyMember,
        Refusal::RevocationPending => model::Refusal::RevocationPending,
        Refusal::ForbiddenByPolicy => model::Refusal::ForbiddenByPolicy,
        Refusal::InvalidToken => model::Refusal::InvalidToken,
        Refusal::ExportExists => model::Refusal::ExportExists,
        Refusal::WrongStage => model::Refusal::WrongStage,
        Refusal::NoCheckout => model::Refusal::NoCheckout,
        Refusal::OverBound(AbuseBound::Exports) => model::Refusal::OverBound(ModelBound::Exports),
        Refusal::OverBound(AbuseBound::Checkouts) => {
            model::Refusal::OverBound(ModelBound::Checkouts)
        }
    }
}
