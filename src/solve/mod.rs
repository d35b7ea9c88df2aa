//! One solution, by the fastest route.
