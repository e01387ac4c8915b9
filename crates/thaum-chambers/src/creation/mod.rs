//! Making a character: what a new one may have, and what is left to spend.
