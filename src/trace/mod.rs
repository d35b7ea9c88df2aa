//! Backtracking, step by step.
