//! Every sentence that a user reads. This crate is internal to neobi.
//!
//! [`say!`] makes a [`Message`] from an id and values, and [`Message::get`] words it in a [`Lang`]. A language's
//! catalogue is the folder `locales/CODE`, in [Fluent](https://projectfluent.org). An id begins with the name of its
//! file, and a file is parsed when it is first needed.
//!
//! ```
//! use neobi_words::{Lang, say};
//!
//! let moves = say!("common-moves", count = 1200);
//! assert_eq!(moves.get(Lang::EN), "1,200 moves");
//! assert_eq!(moves.get("ko".parse()?), "이동 1,200번");
//! # Ok::<(), neobi_words::Message>(())
//! ```
//!
//! The library words its own errors in English, so only the other languages have `read.ftl` and `engine.ftl`.

mod catalogue;
mod korean;
mod lang;
mod library;
mod message;
mod number;

pub use catalogue::ids;
pub use lang::Lang;
pub use message::{Argument, Message};
pub use number::grouped;
