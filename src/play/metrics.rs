//! The figures that the community compares games by.
