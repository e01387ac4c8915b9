//! Real dice, durations, pools and `KEY=VALUE`: what is displayed parses back equal.

#![no_main]

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use thaum_core::{
    Name, Span,
    dice::{Expression, Given},
    rule,
};
use thaum_table::grammar::{Assignment, OddsArgs};

fn round_trip<T: FromStr + Display + Debug + PartialEq>(text: &str) -> Option<T> {
    let value = text.parse::<T>().ok()?;
    assert_eq!(value.to_string().parse::<T>().ok().as_ref(), Some(&value), "{text:?} is displayed as {value}");
    Some(value)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::<Given>(text);
    round_trip::<Span>(text).map(Span::seconds);
    round_trip::<thaum_mage::Duration>(text);
    round_trip::<Assignment>(text);
    round_trip::<Name>(text);
    if let Some(pool) = round_trip::<Expression>(text) {
        let traits = [("Wits", 3), ("Animal Ken", 2)].map(|(name, dots)| (name.parse().unwrap(), dots));
        let _ = pool.terms(&traits, rule::DICE_POOL).map(|terms| terms.total());
    }
    let _ = text.parse().map(|pool| OddsArgs { pool, manner: Default::default() });
});
