//! The workspace's types, as they come back out of the crates that services are built on.

use super::check;

#[test]
fn axum_extractors_give_what_they_wrap() {
    check(
        "use axum::{Extension, Json, RequestPartsExt, extract::{Path, Query, State}};
        use axum::http::request::Parts;
        async fn handle(State(a): State<std::sync::Arc<A>>, Path((_, b)): Path<(u32, B)>, query: Query<A>, body: Json<B>) {
            a.go(); //=> A::go
            b.go(); //=> B::go
            query.go(); //=> A::go
            body.0.go(); //=> B::go
        }
        async fn extract(parts: &mut Parts) -> Option<()> {
            parts.extensions.get::<A>()?.go(); //=> A::go
            let Extension(b) = parts.extract::<Extension<B>>().await.ok()?;
            b.go(); //=> B::go
            None
        }",
    );
}

#[test]
fn sqlx_queries_give_their_rows() {
    check(
        r#"use futures::TryStreamExt;
        use sqlx::{PgPool, Row, postgres::PgRow, types::Json};
        async fn load(pool: &PgPool) -> sqlx::Result<()> {
            let mut tx = pool.begin().await?;
            sqlx::query_as::<_, A>("").bind(1).fetch_one(&mut *tx).await?.go(); //=> A::go
            let all = sqlx::query("").map(|_: PgRow| B).fetch_all(pool).await?;
            all[0].go(); //=> B::go
            let mut rows = sqlx::query("").fetch(pool);
            while let Some(row) = rows.try_next().await? {
                row.try_get::<Json<A>, _>("a")?.go(); //=> A::go
            }
            sqlx::query_scalar::<_, B>("").fetch_optional(pool).await?.map(|b| b.go()); //=> B::go
            tx.commit().await
        }"#,
    );
}

#[test]
fn streams_and_joins_give_their_items() {
    check(
        "use futures::{StreamExt, TryFutureExt, future, stream};
        async fn fetch() -> Result<A, B> { todo!() }
        async fn run() -> Result<(), B> {
            let mut all = stream::iter([1, 2]).map(|_| fetch()).buffer_unordered(2);
            all.next().await.unwrap()?.go(); //=> A::go
            future::try_join_all([fetch()]).await?[0].go(); //=> fetch, A::go
            let mapped = fetch().map_ok(|_| B);
            mapped.await?.go(); //=> B::go
            Ok(())
        }",
    );
}

#[test]
fn containers_and_channels_give_their_elements() {
    check(
        "--- src/lib.rs uses=arc_swap,crossbeam,dashmap,itertools,rayon,smallvec
        use itertools::Itertools;
        use rayon::prelude::*;
        fn run(map: dashmap::DashMap<u8, A>, swap: arc_swap::ArcSwap<B>, small: smallvec::SmallVec<[A; 2]>, list: Vec<B>) {
            map.get(&1).unwrap().go(); //=> A::go
            swap.load().go(); //=> B::go
            small[0].go(); //=> A::go
            list.par_iter().for_each(|b| { b.go(); }); //=> B::go
            list.iter().tuple_windows().for_each(|(b, _)| { b.go(); }); //=> B::go
            let (sender, receiver) = crossbeam::channel::unbounded();
            sender.send(A);
            receiver.recv().unwrap().go(); //=> A::go
        }",
    );
}
