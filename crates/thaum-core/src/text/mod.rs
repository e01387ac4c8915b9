//! Names, closed vocabularies, and small pieces of sentences.

mod keyword;
mod name;
mod prose;
mod search;

pub use keyword::{Keyword, KeywordParser};
pub use name::{Name, is_control, sentence, slug};
pub use prose::{Count, listed, plain, titled};
pub use search::matches;
