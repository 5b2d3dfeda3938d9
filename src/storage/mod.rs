//! Every read and write on disk.
