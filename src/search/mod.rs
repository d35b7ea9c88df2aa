//! Exact search of a puzzle, shared by the engines.
