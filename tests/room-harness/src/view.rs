//! The service's state, in the model's terms. Tables are read directly where no operation shows them.

use crate::Deployment;
use conformance::{ExportView, RoomView, SystemError, View};
use model::command::Entry;
use model::{ExportId, RoomId, Seat, SubjectId, Timestamp};
use room_service::store::{self, Documents, EventStore, TokenStore};
use serde::Serialize;
use serde::de::DeserializeOwned;

impl Deployment {
    pub(crate) async fn view(&self) -> Result<View, SystemError> {
        let database = &self.database;
        let mut view = View::default();
        for id in database
            .query("SELECT DISTINCT room FROM events", (), |row| row.get(0))
            .await?
        {
            let room = room_service::RoomId(id);
            let members: Vec<_> = convert(self.service.roster(room).await?)?;
            let room = RoomView {
                events: convert(database.read(room).await?)?,
                members: members.into_iter().collect(),
                content: entries(database.entries(room).await?),
            };
            view.rooms.insert(RoomId(id), room);
        }
        for (slot, token) in &self.tokens {
            if let Some((room, subject)) = database.holder(token).await? {
                view.tokens.insert(*slot, seat((room.0, subject.0)));
            }
        }
        let exports = database.query("SELECT id, room, subject, stage FROM exports", (), |row| {
            row.try_into()
        });
        for (id, room, subject, stage) in exports.await? {
            let stage = serde_json::from_value(serde_json::Value::String(stage))?;
            view.exports.insert(
                ExportId(id),
                ExportView {
                    room: RoomId(room),
                    subject: SubjectId(subject),
                    stage,
                },
            );
        }
        let seats = |sql| database.query(sql, (), |row| row.try_into().map(seat));
        view.pending
            .extend(seats("SELECT room, subject FROM outbox").await?);
        view.checkouts = seats("SELECT room, subject FROM checkouts").await?;
        let people = database.query("SELECT subject, name FROM people", (), |row| {
            Ok((SubjectId(row.get(0)?), row.get(1)?))
        });
        view.names.extend(people.await?);
        Ok(view)
    }
}

fn seat((room, subject): (u32, u32)) -> Seat {
    Seat {
        room: RoomId(room),
        subject: SubjectId(subject),
    }
}

pub fn entries(entries: Vec<store::Entry>) -> Vec<Entry> {
    entries
        .iter()
        .map(|entry| Entry {
            author: SubjectId(entry.author.0),
            at: Timestamp(entry.at.0 as u64),
        })
        .collect()
}

/// For the types that the service and the model write alike in JSON.
pub fn convert<T: DeserializeOwned>(value: impl Serialize) -> serde_json::Result<T> {
    serde_json::from_value(serde_json::to_value(value)?)
}
