//! Exact reasoning about a position, and boards that need no guess.
