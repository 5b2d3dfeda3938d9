//! Reads the files that a command is given.
