//! Counts that outlast a sitting or a machine.
