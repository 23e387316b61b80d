//! Programs written against release 0.1. They must compile and pass unchanged in every later one.

#[cfg(feature = "read")]
mod files;
mod spaces;
mod states;
