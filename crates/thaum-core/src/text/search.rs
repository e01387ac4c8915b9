//! Finding text by a few of its words.

use unicode_normalization::UnicodeNormalization;

/// The letters and digits of `text`, in lower case and without their accents.
fn bare(text: &str) -> String {
    text.nfkd().flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric()).collect()
}

/// Whether `text` has every one of `words`, whatever their case, accents and punctuation.
pub fn matches(text: &str, words: &str) -> bool {
    let text = bare(text);
    words.split_whitespace().all(|word| text.contains(&bare(word)))
}
