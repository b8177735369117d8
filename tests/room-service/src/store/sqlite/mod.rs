//! Every store, in one embedded SQLite database.

mod accounts;
mod documents;
mod events;
mod exports;

use super::{Result, Stores};
use crate::StoreError;
use rusqlite::{Connection, Params};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

#[derive(Clone)]
pub struct Sqlite {
    connection: Arc<Mutex<Connection>>,
}

impl Sqlite {
    /// Opens or creates the database. The path `:memory:` gives one that is gone when it is dropped.
    pub fn open(path: &Path) -> Result<Sqlite> {
        let mut connection = Connection::open(path)?;
        let transaction = connection.transaction()?;
        match transaction.pragma_query_value(None, "user_version", |row| row.get(0))? {
            0 => transaction.execute_batch(include_str!("schema.sql"))?,
            1 => {}
            newer => return Err(StoreError::Schema(newer)),
        }
        transaction.commit()?;
        Ok(Sqlite {
            connection: Arc::new(Mutex::new(connection)),
        })
    }

    pub fn stores(&self) -> Stores {
        let shared = Arc::new(self.clone());
        Stores {
            events: shared.clone(),
            outbox: shared.clone(),
            tokens: shared.clone(),
            documents: shared.clone(),
            exports: shared.clone(),
            checkouts: shared.clone(),
            accounts: shared,
        }
    }

    /// Runs `work` on a thread that may block.
    pub async fn call<T, F>(&self, work: F) -> Result<T>
    where
        T: Send + 'static,
        F: FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    {
        let connection = self.connection.clone();
        let task = tokio::task::spawn_blocking(move || {
            let mut connection = connection.lock().unwrap_or_else(PoisonError::into_inner);
            work(&mut connection)
        });
        Ok(task.await.map_err(|_| StoreError::Unavailable)??)
    }

    /// Returns how many rows changed.
    async fn execute(
        &self,
        sql: &'static str,
        params: impl Params + Send + 'static,
    ) -> Result<usize> {
        self.call(move |db| db.prepare_cached(sql)?.execute(params))
            .await
    }

    pub async fn query<T, F>(
        &self,
        sql: &'static str,
        params: impl Params + Send + 'static,
        row: F,
    ) -> Result<Vec<T>>
    where
        T: Send + 'static,
        F: FnMut(&rusqlite::Row) -> rusqlite::Result<T> + Send + 'static,
    {
        self.call(move |db| db.prepare_cached(sql)?.query_map(params, row)?.collect())
            .await
    }
}
