-- JSON, while the task is shared with a party or waits to be accepted.
ALTER TABLE tasks ADD COLUMN sharing TEXT;
-- What the party calls the list, while it is shared.
ALTER TABLE lists ADD COLUMN shared_as TEXT;
CREATE INDEX shared_tasks ON tasks (account, sharing ->> 'id') WHERE sharing IS NOT NULL;
CREATE INDEX tasks_by_uuid ON tasks (account, uuid);

-- The tables below belong to this device, and are in no export. Accounts in one party share its records.

-- It names an account by its UUID, so that restoring a backup does not take it out of its party.
CREATE TABLE party_members (
    member       TEXT PRIMARY KEY,
    party        TEXT NOT NULL,
    account_uuid TEXT NOT NULL,
    has_ended    INTEGER NOT NULL DEFAULT 0,
    -- 1 while the account's rows may differ from the party's records.
    is_stale     INTEGER NOT NULL DEFAULT 1
) STRICT;
CREATE UNIQUE INDEX one_party_each ON party_members (account_uuid) WHERE NOT has_ended;

CREATE TABLE party_records (
    -- A record that replaces another gets a new one, so "all after this id" is what has changed.
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    party     TEXT NOT NULL,
    subject   TEXT NOT NULL,
    author    TEXT NOT NULL,
    name      TEXT NOT NULL,
    kind      TEXT NOT NULL,
    day       TEXT NOT NULL,
    stamp     INTEGER NOT NULL,
    -- JSON, exactly as it was signed.
    record    TEXT NOT NULL,
    -- Null until this device has signed it.
    signature BLOB,
    UNIQUE (party, subject, author, name)
) STRICT;
CREATE INDEX party_records_by_kind ON party_records (party, kind, day);
CREATE INDEX unsigned_party_records ON party_records (party) WHERE signature IS NULL;

-- What this device has read from a place and sent to it, as JSON.
CREATE TABLE party_places (
    party TEXT NOT NULL,
    place TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (party, place)
) STRICT;
