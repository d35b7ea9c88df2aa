//! Traces as pictures.
