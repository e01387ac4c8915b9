//! What people call the numbers on a sheet.

/// Numbers that only keep the rules' books, or repeat another.
const UNTOLD: [&str; 6] = ["derived", "this_turn", "today", "healing", "recovers_in", "free_praxes"];

/// The name of the number at `path` in a sheet's JSON, or `None` if it is of no interest at the table.
pub fn label(path: &[&str]) -> Option<String> {
    let words = match path {
        [first, ..] if UNTOLD.contains(first) => return None,
        ["shaping", ..] => return None,
        ["wounds", kind] => format!("{kind} wounds"),
        ["available"] => "Mana available".into(),
        [kind @ ("minor" | "major")] => format!("{kind} Chambers"),
        [.., last] => (*last).to_owned(),
        [] => return None,
    };
    Some(crate::sentence(&words))
}
