//! A progress bar for long work.
