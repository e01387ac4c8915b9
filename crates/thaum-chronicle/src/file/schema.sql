-- Only ever appended to.
CREATE TABLE entries (id INTEGER PRIMARY KEY, json TEXT NOT NULL, ends_chapter INTEGER NOT NULL) STRICT;
CREATE INDEX chapter_ends ON entries (id) WHERE ends_chapter;

-- What the entries add up to: 'clock', 'library', 'house', 'sheet/ID', 'veil/ID', 'audience/ENTRY' and 'suggestion/ID'.
CREATE TABLE documents (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;

-- What each sheet's document says of its name, and of being hidden.
CREATE TABLE sheets (id TEXT PRIMARY KEY, name TEXT NOT NULL, slug TEXT NOT NULL, hidden INTEGER NOT NULL) STRICT, WITHOUT ROWID;
CREATE INDEX sheets_by_slug ON sheets (slug);

-- The entries that have not been taken back, and the id of the sheet whose player made each (null for the GM).
CREATE TABLE in_force (entry INTEGER PRIMARY KEY, player TEXT) STRICT;

-- The entries that can be redone, the next one last.
CREATE TABLE redoable (position INTEGER PRIMARY KEY, entry INTEGER NOT NULL) STRICT;

-- Actions that players have begun. One waits unless the entry that dropped it is in force. An id is never used twice.
CREATE TABLE begun (id INTEGER PRIMARY KEY AUTOINCREMENT, sheet TEXT NOT NULL, json TEXT NOT NULL, dropped_by INTEGER) STRICT;

-- Who may join the live table: the GM (a null sheet), and each character's player. An id is never used twice.
CREATE TABLE seats (id INTEGER PRIMARY KEY AUTOINCREMENT, sheet TEXT, token TEXT NOT NULL) STRICT;

-- The first answer, as JSON, to each recent request that had an idempotency key.
CREATE TABLE receipts (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, status INTEGER NOT NULL, body TEXT NOT NULL) STRICT;

-- The one invitation to make a character, if the GM has given any.
CREATE TABLE invitation (id INTEGER PRIMARY KEY CHECK (id = 1), token TEXT NOT NULL) STRICT;

-- Characters in the making, each with the token of whoever makes her. An id is never used twice.
CREATE TABLE applicants (id INTEGER PRIMARY KEY AUTOINCREMENT, token TEXT NOT NULL, json TEXT NOT NULL) STRICT;
