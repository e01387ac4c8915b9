//! Pools with their terms, and dice as they fell.

use thaum_core::{
    Terms,
    dice::{Call, Roll},
};

use super::page::{BAD, BOLD, DIM, GOOD, Ink, Page, ink};

/// A long wait can roll thousands of times. The log's JSON keeps them all.
const MOST_ROLLS: usize = 12;

/// The first column of a total or a roll.
pub(super) fn label(text: impl std::fmt::Display) -> Ink {
    (Ink::from("  ") + ink(BOLD, text) + " ").pad(16)
}

/// "Gnosis 3 + Forces 2 − Scale 2".
pub(super) fn terms(terms: &Terms) -> Ink {
    ink(DIM, terms)
}

impl Page {
    pub fn call(&mut self, call: &Call) {
        self.hang(label(call.title()), call.summary());
        self.terms_of(call);
    }

    /// The line under a pool that says where its dice come from. A bare sum has none.
    pub(super) fn terms_of(&mut self, call: &Call) {
        if !call.terms.parts().is_empty() {
            self.hang(label(""), terms(&call.terms));
        }
    }

    pub(super) fn rolls(&mut self, rolls: &[Roll]) {
        self.rolls_beside(rolls, &[]);
    }

    /// Rolls, without the terms of those pools that are already `shown`.
    pub(super) fn rolls_beside(&mut self, rolls: &[Roll], shown: &[&Terms]) {
        let several = rolls.windows(2).any(|pair| pair[0].sheet != pair[1].sheet);
        for roll in rolls.iter().take(MOST_ROLLS) {
            let whose = roll.sheet.as_ref().filter(|_| several).map(|name| format!("{name}: ")).unwrap_or_default();
            let style = match roll.total {
                Some(_) => BOLD,
                None if roll.went_well() => GOOD,
                None => BAD,
            };
            let real = ink(DIM, if roll.real { " (real dice)" } else { "" });
            self.hang(
                label(roll.call.title()),
                Ink::from(whose) + roll.call.summary() + " → " + ink(style, roll.result()) + real,
            );
            // One term says no more than the pool does, unless several sheets roll.
            if (several || roll.call.terms.parts().len() > 1) && !shown.contains(&&roll.call.terms) {
                self.terms_of(&roll.call);
            }
            for (stage, faces) in roll.throws() {
                let face = |&face: &u16| {
                    if roll.succeeds_on(face) { ink(GOOD.bold(), format!("[{face}]")) } else { ink(DIM, face) }
                };
                self.hang(label("") + ink(DIM, stage).pad(7), Ink::joined(faces.iter().map(face), " "));
            }
        }
        if rolls.len() > MOST_ROLLS {
            self.text(2, ink(DIM, format!("and {} more rolls", rolls.len() - MOST_ROLLS)));
        }
    }
}
