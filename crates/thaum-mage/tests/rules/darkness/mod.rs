//! People, their rolls and their fights.
