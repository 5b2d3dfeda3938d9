//! The versioned files of the data folder.
