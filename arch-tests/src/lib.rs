//! Checks architectural rules over every path of a Cargo workspace, without compiling it.
