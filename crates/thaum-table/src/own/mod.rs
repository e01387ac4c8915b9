//! What a player does for herself that is no action in the game.
