//! Solutions on standard output.
