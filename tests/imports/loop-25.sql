-- A Loop Habit Tracker backup of schema 25. The loop-csv folders hold the same habits.
PRAGMA user_version = 25;

CREATE TABLE android_metadata (locale TEXT);
CREATE TABLE Habits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT, question TEXT, description TEXT, position INTEGER, archived INTEGER,
    freq_num INTEGER, freq_den INTEGER,
    type INTEGER NOT NULL, target_type INTEGER NOT NULL, target_value REAL NOT NULL, unit TEXT NOT NULL,
    reminder_hour INTEGER, reminder_min INTEGER, reminder_days INTEGER NOT NULL,
    color INTEGER, highlight INTEGER, uuid TEXT
);
CREATE TABLE Repetitions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    habit INTEGER NOT NULL REFERENCES Habits (id),
    timestamp INTEGER NOT NULL, value INTEGER NOT NULL, notes TEXT
);
CREATE UNIQUE INDEX one_entry_a_day ON Repetitions (habit, timestamp);
CREATE TABLE Events (id INTEGER PRIMARY KEY, timestamp INTEGER, message TEXT, server_id INTEGER);

INSERT INTO android_metadata VALUES ('en_GB');

-- Type 1 is numerical; target type 1 is "at most". Reminder days 124 are Monday to Friday.
INSERT INTO Habits VALUES
    (2, 'Make the bed', 'Did you make the bed?', 'Air it first', 0, 0, 1, 1,
        0, 0, 0, '', 7, 30, 124, 8, 0, '5d0c1e7a9b3f4c62a1d84e0f7b6c2a01'),
    (1, 'Swim, then sauna', '', 'Take the "big" towel' || char(10) || 'Coin for the locker', 1, 0, 3, 7,
        0, 0, 0, '', NULL, NULL, 0, 8, 0, '5d0c1e7a9b3f4c62a1d84e0f7b6c2a02'),
    (4, 'Read', 'How many pages?', '', 2, 0, 1, 1,
        1, 0, 10, 'pages', NULL, NULL, 0, 8, 0, '5d0c1e7a9b3f4c62a1d84e0f7b6c2a03'),
    (5, 'Café visits', 'How many cups?', '', 3, 0, 1, 1,
        1, 1, 2, 'cups', NULL, NULL, 0, 8, 0, '5d0c1e7a9b3f4c62a1d84e0f7b6c2a04'),
    (7, 'Walk', 'How far?', '', 4, 0, 1, 7,
        1, 0, 10, 'km', NULL, NULL, 0, 8, 0, '5d0c1e7a9b3f4c62a1d84e0f7b6c2a05'),
    (8, 'Stretch', '', '', 5, 0, 1, 1,
        0, 0, 0, '', NULL, NULL, 0, 8, 0, '5d0c1e7a9b3f4c62a1d84e0f7b6c2a06'),
    (9, 'Stretch', '', '', 6, 1, 1, 1,
        0, 0, 0, '', NULL, NULL, 0, 8, 0, '5d0c1e7a9b3f4c62a1d84e0f7b6c2a07'),
    (12, '日記', '', '', 7, 0, 1, 30,
        0, 0, 0, '', NULL, NULL, 0, 8, 0, '5d0c1e7a9b3f4c62a1d84e0f7b6c2a08');

-- Days of February 2027, stored as midnight UTC in milliseconds.
-- Values: -1 unknown, 0 no, 1 filled in by Loop, 2 yes, 3 skipped; amounts are times 1000.
WITH days (habit, day, value, notes) AS (VALUES
    (2, 19, 2, NULL), (2, 20, 2, NULL), (2, 21, 0, 'Overslept'), (2, 22, 2, ''), (2, 23, 2, ''),
    (2, 24, 2, ''), (2, 25, 3, 'Away, on the "night" train'), (2, 26, 2, ''), (2, 27, 2, ''),
    (2, 28, 2, 'Fresh sheets'),
    (1, 16, 2, ''), (1, 18, 2, ''), (1, 21, 2, ''), (1, 23, 2, ''), (1, 24, 1, ''), (1, 25, 2, ''),
    (1, 28, 2, ''),
    (4, 23, 12000, ''), (4, 24, 4500, ''), (4, 25, 10000, ''), (4, 26, 3, ''), (4, 27, 25000, ''),
    (4, 28, 10500, ''),
    (5, 24, -1, ''), (5, 25, 3000, ''), (5, 26, 2000, ''), (5, 27, 0, ''), (5, 28, 1000, ''),
    (7, 17, 6000, ''), (7, 21, 5000, ''), (7, 24, 4000, ''), (7, 28, 6500, ''),
    (8, 26, 2, ''), (8, 27, 2, ''), (8, 28, 2, ''),
    (9, 15, 2, ''), (9, 16, 2, '')
)
INSERT INTO Repetitions (habit, timestamp, value, notes)
SELECT habit, (strftime('%s', '2027-01-31') + day * 86400) * 1000, value, notes FROM days;
