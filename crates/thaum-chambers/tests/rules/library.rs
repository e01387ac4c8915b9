//! Powers that the library will not take in, or let go.

use super::*;

/// Checks that a library with a good power and then Odd, which has `fields`, is rejected whole and with `words`.
#[track_caller]
fn is_bad(fields: &str, words: &[&str]) {
    let mut game = oren("");
    let before = game.play("library");
    let powers = format!("{{ name = 'Fine', type = 'chi' }}, {{ name = 'Odd', type = 'chi', {fields} }}");
    let answer = game.add(&[&format!("kind = 'library'\npowers = [{powers}]")]);
    let message = answer["error"]["message"].as_str().unwrap_or_default();
    assert!(words.iter().all(|word| message.contains(word)), "{answer}");
    assert_eq!(game.play("library"), before);
}

#[test]
fn a_power_has_one_cost_and_one_kind_of_attention() {
    is_bad("tags = ['mana', 'major']", &["Odd", "mana", "major"]);
    is_bad("tags = ['focus', 'concentrate']", &["Odd", "focus", "concentrate"]);
}

#[test]
fn an_unknown_tag_is_named() {
    is_bad("tags = ['swift']", &["Odd", "swift"]);
}

#[test]
fn a_sub_power_is_not_named_like_another_power() {
    is_bad("sub_powers = [{ name = 'Dart' }]", &["Odd", "Dart"]);
    is_bad("sub_powers = [{ name = 'Flare' }]", &["Odd", "Flare", "Glow"]);
}

#[test]
fn an_upcast_is_above_the_cost() {
    is_bad("tags = ['minor'], upcast = { minor = 'More.' }", &["Odd", "Minor Chamber"]);
}

#[test]
fn a_power_leaves_with_its_sub_powers_and_undo_brings_it_back() {
    let mut game = knowing(&["Dart"], "");
    game.play("remove glow --from-library");
    game.rejects("chambers cast oren flare", "flare");
    game.play("undo");
    game.refuses("chambers cast oren flare", "chambers.known");
}

#[test]
fn a_power_that_someone_has_stays() {
    knowing(&["Dart"], "").rejects("remove dart --from-library", "Oren has Dart");
}
