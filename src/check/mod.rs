//! Judging boards and lists of boards.
