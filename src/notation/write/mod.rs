//! Solutions to text.
