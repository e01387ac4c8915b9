//! A Hallow: its daily Mana, its tass and its sleep.

use thaum_core::{
    Rulebook,
    input::within,
    prelude::*,
    sheet::{
        Kind, Timed, Written,
        card::{Card, Row, Section},
        fit_pool,
    },
    time::run_down,
};

use crate::{Channel, Settings, rule, sheet::derived::NothingDerived};

/// A place where Mana wells up.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Hallow {
    pub name: Name,
    /// From 1 to 5: its Mana each day.
    pub rating: u32,
    /// Whether its tass can be eaten.
    #[serde(default)]
    pub edible: bool,
    /// The Mana left today; all of it unless given.
    #[serde(default)]
    pub available: u32,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub tass: u32,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub dormant: bool,
    /// Mana taken today beyond its yield.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub overdrawn: u32,
    /// After an overdraw: seconds until a dawn can wake it.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub recovers_in: Option<Seconds>,
}

impl Hallow {
    fn tass_cap(&self, rules: &Settings) -> u32 {
        self.rating * rules.hallow.tass_per_rating
    }

    pub(crate) fn fall_dormant(&mut self) {
        self.dormant = true;
        self.available = 0;
    }

    fn sleep_if_full(&mut self, resolution: &mut Resolution) {
        if self.tass >= self.tass_cap(resolution.rules.of()) {
            self.fall_dormant();
            note!(resolution, "hallow-dormant", "{} is full of tass, and falls dormant.", self.name);
        }
    }

    /// Offers the Hallows that the viewer knows of, on the form of any action that names one as [`Channel`] does.
    pub(crate) fn offer_all(form: &mut FormBuilder) {
        let names: Vec<&Name> = form.situation.state.all::<Self>().map(|hallow| &hallow.sheet.name).collect();
        if let [only] = names[..] {
            form.default(field!(Channel.hallow), only.clone());
        }
        form.offer(field!(Channel.hallow), FieldOptions::named(names));
    }

    fn waking(&self) -> String {
        match self.recovers_in {
            Some(left @ 1..) => format!("wakes at the first dawn after {}", Lasting(left)),
            None if self.tass > 0 => "wakes at the dawn after all its tass has gone".into(),
            _ => "wakes at the next dawn".into(),
        }
    }

    /// Refuses a dormant Hallow, and says whether it may be drawn on: it is awake, or that is waived.
    pub(crate) fn check_awake(&self, check: &mut Check) -> bool {
        let refusals = check.refusals();
        if self.dormant {
            let name = &self.name;
            let waking = self.waking();
            refuse!(check, rule::HALLOW_DORMANT, "{name} is dormant.", "It {waking}.");
        }
        check.refusals() == refusals
    }
}

impl Kind for Hallow {
    const ID: &'static str = "hallow";
    const TITLE: &'static str = "Hallow";
    const TEMPLATE: &'static str = include_str!("../../content/hallow.template.toml");
    const IS_PUBLIC: bool = true;
    const FOLLOWED: &'static [&'static str] = &["tass"];
    const IN_PLAY: &'static [&'static str] = &["available", "tass", "dormant"];
    const UNTOLD: &'static [&'static str] = &["recovers_in"];
    const LABELS: &'static [(&'static str, &'static str)] = &[("available", "Mana available")];

    type Derived = NothingDerived;

    fn name(&self) -> &Name {
        &self.name
    }

    fn derived(&self, _: &Canon) -> NothingDerived {
        NothingDerived {}
    }

    fn card(&self, canon: &Canon) -> Card {
        let rules = canon.rules.of::<Settings>();
        let rows = [
            Row::pool("Mana today", self.available, self.rating).rule(rule::HALLOW_YIELD),
            Row::pool(if self.edible { "Edible tass" } else { "Tass" }, self.tass, self.tass_cap(rules))
                .rule(rule::TASS_HARVEST),
        ];
        let dormant =
            self.dormant.then(|| Row::text("Dormant", "yes").remark(self.waking()).rule(rule::HALLOW_DORMANT));
        Card::new(
            format!("Hallow of rating {}", self.rating),
            [Section::vital("Mana", rows.into_iter().chain(dormant))],
        )
    }

    fn validate(&mut self, written: &Written, check: &mut Check) -> Result<(), BadInput> {
        let rules = check.rules.of::<Settings>();
        if !written.keeps("rating") {
            within("rating", self.rating, 1, rules.hallow.highest_rating)?;
        }
        if !written.keeps("tass") {
            within("tass", self.tass, 0, self.tass_cap(rules))?;
        }
        written.pool("available", &mut self.available, self.rating)?;
        if self.dormant || self.tass == self.tass_cap(rules) {
            self.fall_dormant();
        } else {
            self.recovers_in = None;
        }
        Ok(())
    }

    fn fit(&mut self, resolution: &mut Resolution) {
        let cap = self.tass_cap(resolution.rules.of());
        fit_pool(&self.name, "Mana", &mut self.available, self.rating, resolution);
        fit_pool(&self.name, "tass", &mut self.tass, cap, resolution);
        if !self.dormant {
            self.sleep_if_full(resolution);
        }
    }
}

impl thaum_core::sheet::Linked for Hallow {}

impl Timed for Hallow {
    fn next_due(&self, _: &Rulebook) -> Option<Seconds> {
        self.recovers_in.filter(|&left| left > 0)
    }

    fn elapse(&mut self, seconds: Seconds, _: &mut Resolution) {
        run_down(&mut self.recovers_in, seconds);
    }

    fn dawn(&mut self, resolution: &mut Resolution) {
        self.overdrawn = 0;
        if self.dormant {
            if self.recovers_in.map_or(self.tass > 0, |left| left > 0) {
                return;
            }
            self.dormant = false;
            self.recovers_in = None;
            note!(resolution, "hallow-woke", "{} wakes.", self.name);
        }
        let cap = self.tass_cap(resolution.rules.of());
        self.tass = (self.tass + self.available).min(cap.max(self.tass));
        self.available = self.rating;
        self.sleep_if_full(resolution);
    }
}
