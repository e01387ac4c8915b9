//! What comes of an action, as its odds report it.

/// Something that a rule counts while it resolves, such as the damage dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Its key in the odds.
    pub id: &'static str,
    pub label: &'static str,
    pub shape: Shape,
    /// Whether it gives away a number of another's sheet, so that only the GM is told it.
    pub is_the_gms: bool,
}

/// How the odds report a [`Tally`]. A way in which nothing is counted counts as 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One chance. The rule counts 1 if it comes about, or else the chance that it still will. The highest count holds.
    Chance,
    /// The chance of each sum of the counts.
    Spread,
}

impl Tally {
    pub const fn chance(id: &'static str, label: &'static str) -> Self {
        Self { id, label, shape: Shape::Chance, is_the_gms: false }
    }

    pub const fn spread(id: &'static str, label: &'static str) -> Self {
        Self { id, label, shape: Shape::Spread, is_the_gms: false }
    }

    pub const fn for_the_gm(self) -> Self {
        Self { is_the_gms: true, ..self }
    }
}
