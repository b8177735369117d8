//! What the model cannot see: metrics, races, and the background work.

use room_service::clock::SystemClock;
use room_service::limits::cost::Tier;
use room_service::reactor::Progress;
use room_service::store::sqlite::Sqlite;
use room_service::store::{self, Stores, TokenStore};
use room_service::{Error, ExportId, Refusal, RoomId, RoomService, SubjectId, Token};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

const ROOMS: [RoomId; 3] = [RoomId(1), RoomId(2), RoomId(3)];
const HALL: RoomId = ROOMS[0];
const KEEPER: SubjectId = SubjectId(1);
const PLAYER: SubjectId = SubjectId(2);

async fn start(database: &Sqlite) -> RoomService {
    RoomService::start(database.stores(), Default::default(), Arc::new(SystemClock))
        .await
        .unwrap()
}

async fn furnished() -> (Sqlite, RoomService) {
    let database = Sqlite::open(Path::new(":memory:")).unwrap();
    let service = start(&database).await;
    for room in ROOMS {
        assert_eq!(
            service.open(room, KEEPER).await.unwrap(),
            Progress::Complete
        );
    }
    assert_eq!(
        service.grant(HALL, KEEPER, PLAYER).await.unwrap(),
        Progress::Complete
    );
    (database, service)
}

async fn sql(database: &Sqlite, statement: &'static str) {
    database
        .call(move |db| db.execute_batch(statement))
        .await
        .unwrap();
}

async fn texts(database: &Sqlite, query: &'static str) -> Vec<String> {
    database.query(query, (), |row| row.get(0)).await.unwrap()
}

/// Runs the background work until `query` finds nothing.
async fn run_until_none(service: &RoomService, database: &Sqlite, query: &'static str) {
    let settled = async {
        while !texts(database, query).await.is_empty() {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    };
    tokio::select! {
        () = service.run(Duration::from_millis(1)) => panic!("the background work ended"),
        settled = tokio::time::timeout(Duration::from_secs(60), settled) => settled.unwrap(),
    }
}

#[tokio::test]
async fn a_refusal_names_its_bound_and_raises_the_metric_in_the_registry() {
    let (_, service) = furnished().await;
    service.set_tier(KEEPER, Tier(100)).await.unwrap();
    service.checkout(ROOMS[0], KEEPER).await.unwrap();
    service.checkout(ROOMS[1], KEEPER).await.unwrap();
    service
        .request_export(ROOMS[0], KEEPER, ExportId(1))
        .await
        .unwrap();
    service.checkout(HALL, PLAYER).await.unwrap_err();
    assert!(service.metrics.snapshot().is_empty());

    service.checkout(ROOMS[2], KEEPER).await.unwrap_err();
    let checkouts = service.checkout(ROOMS[2], KEEPER).await.unwrap_err();
    let exports = service
        .request_export(ROOMS[1], KEEPER, ExportId(2))
        .await
        .unwrap_err();
    assert_eq!(
        checkouts.to_string(),
        "Q-049: an account may have 2 at once"
    );
    assert_eq!(exports.to_string(), "Q-034: an account may have 1 at once");

    let registry = include_str!("../../../docs/quantities.md");
    let row_of = |metric| {
        registry
            .lines()
            .find(|row| row.starts_with("| Q-") && row.contains(metric))
            .map(|row| &row[2..8])
    };
    let raised: Vec<_> = service
        .metrics
        .snapshot()
        .into_iter()
        .map(|(metric, count)| (row_of(metric), count))
        .collect();
    assert_eq!(raised, [(Some("Q-049 "), 2), (Some("Q-034 "), 1)]);
}

#[tokio::test]
async fn racing_requests_in_different_rooms_stay_within_the_bounds() {
    let (_, service) = furnished().await;
    let [a, b, c] = ROOMS.map(|room| service.checkout(room, KEEPER));
    let checkouts: [_; 3] = tokio::join!(a, b, c).into();
    let [a, b, c] = ROOMS.map(|room| service.request_export(room, KEEPER, ExportId(room.0)));
    let exports: [_; 3] = tokio::join!(a, b, c).into();
    assert_eq!(
        [checkouts, exports].map(|results| results.iter().flatten().count()),
        [2, 1]
    );
}

#[tokio::test]
async fn no_token_slips_past_a_racing_revocation() {
    let (database, service) = furnished().await;
    // The token store is slow, so that the check of membership is long past when the token is stored.
    let stores = Stores {
        tokens: Arc::new(Slow(database.clone())),
        ..database.stores()
    };
    let racing = RoomService::start(stores, Default::default(), Arc::new(SystemClock))
        .await
        .unwrap();
    let (token, revoked) =
        tokio::join!(biased; racing.issue_token(HALL, PLAYER), racing.revoke(HALL, KEEPER, PLAYER));
    assert_eq!(revoked.unwrap(), Progress::Complete);
    let write = service
        .write(HALL, &token.unwrap(), "still here".into())
        .await;
    assert!(matches!(write, Err(Error::Refused(Refusal::InvalidToken))));
}

struct Slow(Sqlite);

#[async_trait::async_trait]
impl TokenStore for Slow {
    async fn insert(&self, token: &Token, room: RoomId, subject: SubjectId) -> store::Result<()> {
        tokio::time::sleep(Duration::from_millis(200)).await;
        self.0.insert(token, room, subject).await
    }

    async fn holder(&self, token: &Token) -> store::Result<Option<(RoomId, SubjectId)>> {
        self.0.holder(token).await
    }

    async fn invalidate(&self, room: RoomId, subject: SubjectId) -> store::Result<()> {
        self.0.invalidate(room, subject).await
    }
}

#[tokio::test]
async fn a_failed_invalidation_is_retried_in_the_background_after_a_restart() {
    let (database, service) = furnished().await;
    let token = service.issue_token(HALL, PLAYER).await.unwrap();
    sql(
        &database,
        "CREATE TRIGGER outage BEFORE DELETE ON tokens BEGIN SELECT RAISE(FAIL, 'outage'); END",
    )
    .await;
    assert_eq!(
        service.revoke(HALL, KEEPER, PLAYER).await.unwrap(),
        Progress::Pending
    );

    let service = start(&database).await;
    run_until_none(
        &service,
        &database,
        "SELECT event FROM outbox WHERE attempts < 3",
    )
    .await;
    service
        .write(HALL, &token, "not yet cut off".into())
        .await
        .unwrap();
    sql(&database, "DROP TRIGGER outage").await;
    run_until_none(&service, &database, "SELECT event FROM outbox").await;
    assert!(matches!(
        service.write(HALL, &token, "cut off".into()).await,
        Err(Error::Refused(Refusal::InvalidToken))
    ));
}

#[tokio::test]
async fn the_worker_delivers_to_members_and_refuses_the_rest() {
    let (database, service) = furnished().await;
    service
        .write(
            HALL,
            &service.issue_token(HALL, PLAYER).await.unwrap(),
            "a dark night".into(),
        )
        .await
        .unwrap();
    service
        .request_export(HALL, PLAYER, ExportId(1))
        .await
        .unwrap();
    service
        .request_export(HALL, KEEPER, ExportId(2))
        .await
        .unwrap();
    let started = service.worker.start(ExportId(1)).await.unwrap();
    let outage = "CREATE TRIGGER outage BEFORE UPDATE ON exports WHEN new.stage = 'withdrawn'
                  BEGIN SELECT RAISE(FAIL, 'outage'); END";
    sql(&database, outage).await;
    assert_eq!(
        service.revoke(HALL, KEEPER, PLAYER).await.unwrap(),
        Progress::Pending
    );
    assert!(service.worker.deliver(started).await.is_err());

    run_until_none(
        &service,
        &database,
        "SELECT stage FROM exports WHERE stage IN ('requested', 'started')",
    )
    .await;
    assert_eq!(
        texts(&database, "SELECT stage FROM exports ORDER BY id").await,
        ["refused", "delivered"]
    );
    let archives = texts(
        &database,
        "SELECT CAST(archive AS TEXT) FROM exports WHERE archive IS NOT NULL",
    )
    .await;
    assert!(matches!(&archives[..], [archive] if archive.contains("a dark night")));
}
