//! Every solution, in lexicographic order.
