//! The driver, tried on systems that are wrong or broken on purpose.

#[cfg(unix)]
mod processes;
mod shrinking;
mod traces;
