-- Only ever appended to.
CREATE TABLE entries (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;

-- What the entries add up to: 'clock', 'library', 'house' and 'sheet/NAME'.
CREATE TABLE documents (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;

-- The entries that have not been taken back, and which character's player made each (null for the GM).
CREATE TABLE in_force (entry INTEGER PRIMARY KEY, player TEXT) STRICT;

-- The entries that can be redone, the next one last.
CREATE TABLE redoable (position INTEGER PRIMARY KEY, entry INTEGER NOT NULL) STRICT;
