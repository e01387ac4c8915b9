//! What Mage adds to the pages.

mod questions;

use thaum_core::{ActionType, Draft, field};
use thaum_mage::{Cast, Hubris};

use super::{FormLook, SystemScreens};

pub const SCREENS: SystemScreens = SystemScreens {
    style: include_str!("style.css"),
    questions: &[questions::FALL, questions::DRAW],
    own_setting: Some(("mage.hubris.acts.grave-robbing", "understanding")),
    form_look,
};

fn form_look(draft: &Draft) -> Option<FormLook> {
    let action = draft.action_type();
    if action == ActionType::of::<Cast>() {
        let is_saved = draft.value(&field!(Cast.as_saved).key()).is_some();
        Some(FormLook { is_folded: is_saved, ..FormLook::default() })
    } else if action == ActionType::of::<Hubris>() {
        Some(FormLook { menus: vec![field!(Hubris.spell).key()], ..FormLook::default() })
    } else {
        None
    }
}
