CREATE TABLE events (room INTEGER, version INTEGER, event TEXT NOT NULL, PRIMARY KEY (room, version));
CREATE TABLE outbox (
    room INTEGER,
    subject INTEGER,
    event TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (room, subject)
);
CREATE TABLE tokens (secret BLOB PRIMARY KEY, room INTEGER NOT NULL, subject INTEGER NOT NULL);
CREATE INDEX tokens_by_holder ON tokens (room, subject);
CREATE TABLE entries (
    position INTEGER PRIMARY KEY,
    room INTEGER NOT NULL,
    author INTEGER NOT NULL,
    at INTEGER NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX entries_by_room ON entries (room);
CREATE TABLE exports (
    position INTEGER PRIMARY KEY,
    id INTEGER NOT NULL UNIQUE,
    room INTEGER NOT NULL,
    subject INTEGER NOT NULL,
    stage TEXT NOT NULL DEFAULT 'requested',
    archive BLOB
);
CREATE INDEX exports_by_stage ON exports (stage, subject);
CREATE TABLE checkouts (id INTEGER PRIMARY KEY, room INTEGER NOT NULL, subject INTEGER NOT NULL);
CREATE TABLE people (subject INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE tiers (subject INTEGER PRIMARY KEY, tier INTEGER NOT NULL);
PRAGMA user_version = 1;
