//! Saying "you" to a player about her own character.

use thaum_core::Name;

/// What follows her name in the rules' sentences, and how that is said to her.
const PHRASES: [(&str, &str); 14] = [
    ("'s ", "your "),
    (" has ", "you have "),
    (" is ", "you are "),
    (" does ", "you do "),
    (" lacks ", "you lack "),
    (" may ", "you may "),
    (" cannot ", "you cannot "),
    (" would ", "you would "),
    (" already has ", "you already have "),
    (" already knows ", "you already know "),
    (" buys ", "you buy "),
    (" learns ", "you learn "),
    (" gains ", "you gain "),
    (" earns ", "you earn "),
];

/// `text` as it is said to `reader`, the character of the player who reads it. A text that cannot all be turned so is
/// left as it is.
pub fn said_to(reader: Option<&Name>, text: &str) -> String {
    reader.and_then(|name| turned(name.as_str(), text)).unwrap_or_else(|| text.to_owned())
}

fn turned(name: &str, text: &str) -> Option<String> {
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    if words.any(|word| matches!(word, "she" | "She" | "her" | "Her" | "hers" | "herself")) {
        return None;
    }
    let mut pieces = text.split(name);
    let mut said = pieces.next()?.to_owned();
    for piece in pieces {
        let (rest, to_her) = PHRASES.iter().find_map(|(of_her, to_her)| Some((piece.strip_prefix(of_her)?, to_her)))?;
        if said.is_empty() || said.ends_with(". ") {
            said += &to_her.replacen('y', "Y", 1);
        } else if said.ends_with(' ') {
            said += to_her;
        } else {
            return None;
        }
        said += rest;
    }
    Some(said)
}
