//! What a sheet may be called. A name that is stored already stays readable whatever it holds.

use thaum_core::{BadInput, Name};

/// Whether `letter` shows as nothing, or as a blank that is no space.
fn is_invisible(letter: char) -> bool {
    matches!(letter,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{feff}' | '\u{ffa0}' | '\u{e0000}'..='\u{e0fff}')
}

/// Checks that nothing in `name` lets it pass for another, or for none. Some scripts, and emoji, need joiners and
/// variation marks, so those may follow a letter that is not ASCII.
pub(super) fn check_visible(name: &Name) -> Result<(), BadInput> {
    let mut last_seen = ' ';
    for letter in name.as_str().chars() {
        let shapes_the_last =
            matches!(letter, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}') && !last_seen.is_ascii();
        if !is_invisible(letter) {
            last_seen = letter;
        } else if !shapes_the_last {
            let code = u32::from(letter);
            return Err(BadInput::new(format!(
                "This name holds an invisible character (U+{code:04X}). Type it afresh."
            ))
            .at("name"));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::check_visible;

    #[test]
    fn only_what_shapes_a_letter_may_be_invisible() {
        let passes = |name: &str| check_visible(&name.parse().unwrap()).is_ok();
        assert!(["Zoë", "مه\u{200c}ناز", "🧙\u{200d}♀\u{fe0f}"].into_iter().all(passes));
        assert!(!["\u{200b}", "Vesper\u{200b}", "Ves\u{200d}per", "\u{3164}", "\u{200d}"].into_iter().any(passes));
    }
}
