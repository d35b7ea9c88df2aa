//! Rechecking the records of a count.
