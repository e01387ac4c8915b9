//! Finding the terminal's language in what a page would show.

use thaum_table::{Failure, Fault, Reply};

const WORDS: [&str; 5] = ["token", "tokens", "flag", "flags", "toml"];
/// How the names of files and hosts end, which are no dotted keys.
const ENDINGS: [&str; 9] = ["csv", "json", "md", "ods", "thaum", "toml", "txt", "xls", "xlsx"];

/// The first piece of `text` that is a flag, a command in backticks, a placeholder, a rule's id or another key, or a
/// word that only a terminal's user knows.
pub fn terminal_language(text: &str) -> Option<&str> {
    // It is Discord's own word, which the GM has to find there.
    let sets_up_a_bot = text.contains("Discord") && text.contains("bot’s token");
    text.split_whitespace().find(|piece| {
        let word = piece.trim_matches(|letter: char| !letter.is_alphanumeric());
        let is_flag = piece.split("--").skip(1).any(starts_small);
        let is_placeholder = piece.split('<').skip(1).any(|rest| rest.starts_with(char::is_uppercase));
        let is_address = piece.contains("://") || piece.starts_with('/');
        let is_jargon =
            WORDS.contains(&word.to_lowercase().as_str()) && !(sets_up_a_bot && word.eq_ignore_ascii_case("token"));
        !is_address && (is_flag || is_placeholder || is_jargon || piece.contains('`') || is_key(word))
    })
}

fn starts_small(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_lowercase())
}

fn is_key(word: &str) -> bool {
    let is_file = word.rsplit_once('.').is_some_and(|(_, ending)| ENDINGS.contains(&ending));
    let is_joined = word.split_once(['.', '_']).is_some_and(|(first, rest)| starts_small(first) && starts_small(rest));
    is_joined && !is_file
}

/// What a page shows of an answer, apart from the sheets.
pub fn page_words(answer: &Result<Reply, Failure>) -> Vec<String> {
    match answer {
        Ok(Reply::Done(done)) => done.events.iter().map(|event| event.text.clone()).collect(),
        Ok(_) | Err(Failure { fault: Fault::Needs(_), .. }) => Vec::new(),
        Err(Failure { fault: Fault::Refused(refusals), .. }) => {
            refusals.iter().map(|refusal| format!("{} {}", refusal.message, refusal.hint)).collect()
        }
        Err(failure) => vec![failure.fault.to_string()],
    }
}

#[cfg(test)]
mod tests {
    use super::terminal_language;

    #[test]
    fn each_kind_is_found() {
        for piece in ["--potency", "`undo`", "<POWER>", "[cast.reach]", "mana_max", "token.", "TOML"] {
            assert_eq!(terminal_language(&format!("Now give {piece} again")), Some(piece));
        }
    }

    #[test]
    fn the_games_words_pass() {
        assert_eq!(terminal_language("8-again: 12.5%, −2 dice… Save winter.json. See http://a.example/x_y"), None);
    }
}
