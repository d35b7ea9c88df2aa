//! Text to boards and puzzles.
