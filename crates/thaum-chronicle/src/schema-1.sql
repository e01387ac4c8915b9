-- Only ever appended to.
CREATE TABLE entries (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;

-- What the entries add up to: 'clock', 'library', 'house' and 'sheet/NAME'.
CREATE TABLE documents (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;

-- The entries that have not been taken back, and which character's player made each (null for the GM).
CREATE TABLE in_force (entry INTEGER PRIMARY KEY, player TEXT) STRICT;

-- The entries that can be redone, the next one last.
CREATE TABLE redoable (position INTEGER PRIMARY KEY, entry INTEGER NOT NULL) STRICT;

-- Acts of hubris that the Storyteller has not dismissed. One is open unless the entry that judged it is in force.
CREATE TABLE suggestions (entry INTEGER NOT NULL, sheet TEXT NOT NULL, act TEXT NOT NULL, judged_by INTEGER) STRICT;

-- Who may join the live table: the GM (a null player), and each character's player. An id is never used twice.
CREATE TABLE seats (id INTEGER PRIMARY KEY AUTOINCREMENT, player TEXT, token TEXT NOT NULL) STRICT;

-- The first answer to each recent request that had an idempotency key.
CREATE TABLE receipts (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, status INTEGER NOT NULL, body TEXT NOT NULL) STRICT;
