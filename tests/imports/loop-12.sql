-- A Loop Habit Tracker backup of schema 12: every repetition is a check-in.
PRAGMA user_version = 12;

CREATE TABLE android_metadata (locale TEXT);
CREATE TABLE Habits (
    Id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT, description TEXT, position INTEGER, archived INTEGER,
    freq_num INTEGER, freq_den INTEGER,
    reminder_hour INTEGER, reminder_min INTEGER, reminder_days INTEGER,
    color INTEGER, highlight INTEGER
);
CREATE TABLE Repetitions (Id INTEGER PRIMARY KEY AUTOINCREMENT, habit INTEGER, timestamp INTEGER);
-- Loop's caches, which say nothing reliable.
CREATE TABLE Checkmarks (Id INTEGER PRIMARY KEY, habit INTEGER, timestamp INTEGER, value INTEGER);
CREATE TABLE Score (Id INTEGER PRIMARY KEY, habit INTEGER, timestamp INTEGER, score INTEGER);
CREATE TABLE Streak (Id INTEGER PRIMARY KEY, habit INTEGER, start INTEGER, "end" INTEGER, length INTEGER);

INSERT INTO android_metadata VALUES ('en_GB');

-- Reminder days are bits from Saturday on: 124 is Monday to Friday, 3 the weekend.
INSERT INTO Habits VALUES
    (3, 'Swim', '', 1, 0, 3, 7, 18, 0, 3, -16540699, 0),
    (5, 'Make the bed', 'Did you make the bed?', 0, 0, 1, 1, 7, 30, 124, -2937041, 0),
    (6, 'Water the ferns', NULL, 2, 0, 1, 3, NULL, NULL, 127, -13070788, 0),
    (8, 'Stretch', '', 3, 0, 7, 7, NULL, NULL, 127, -415707, 0),
    (9, 'Stretch', '', 4, 1, 1, 1, NULL, NULL, 127, -415707, 0),
    (11, 'Clean the oven', '', 5, 0, 1, 30, NULL, NULL, 127, -5592406, 0);

-- Days of February 2027, stored as midnight UTC in milliseconds.
WITH days (habit, day) AS (VALUES
    (5, 15), (5, 16), (5, 19), (5, 20), (5, 21), (5, 22),
    (5, 23), (5, 24), (5, 25), (5, 26), (5, 27), (5, 28),
    (3, 16), (3, 18), (3, 21), (3, 23), (3, 25), (3, 28),
    (6, 22), (6, 25), (6, 28),
    (8, 26), (8, 27), (8, 28),
    (9, 15), (9, 16),
    -- What old schemas allow: a day twice, a deleted habit, no day at all.
    (5, 25), (4, 20), (5, NULL)
)
INSERT INTO Repetitions (habit, timestamp)
SELECT habit, (strftime('%s', '2027-01-31') + day * 86400) * 1000 FROM days;
