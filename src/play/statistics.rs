//! Finished games, and the statistics that follow from them.
