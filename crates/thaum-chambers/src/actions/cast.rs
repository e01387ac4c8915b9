//! `chambers cast`: casting a power, and perhaps upcasting it.

use thaum_core::prelude::*;

use crate::{
    Chambers, Settings,
    game::pools::{Chamber, Essence},
    library::effect::find_effect,
    rule,
};

/// Cast a power or a sub-power
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChambersCast")]
pub struct Cast {
    /// The character
    pub name: Name,
    /// One of the character's powers
    pub power: Name,
    /// Pay this Chamber instead, for the stronger effect
    #[arg(long, value_name = "CHAMBER")]
    pub upcast: Option<Chamber>,
}

impl Cast {
    /// The field that it adds to its result.
    pub(crate) const RANGE: &str = "range";

    /// A casting with no upcast.
    pub fn new(caster: &Name, power: &Name) -> Self {
        Self { name: caster.clone(), power: power.clone(), upcast: None }
    }
}

impl SheetAction for Cast {
    type Actor = Chambers;

    fn plan<'a>(&'a self, sheet: Found<Chambers>, check: &mut Check<'a>) -> Planned<'a> {
        let rules = check.rules.of::<Settings>();
        let effect = find_effect(check.library.of(), &self.power)?;
        let name = &sheet.name;
        let power = effect.name;
        if !sheet.powers.contains(&effect.bundle.name) {
            refuse!(
                check,
                rule::CHAMBERS_KNOWN,
                "{name} does not have {power}.",
                "Powers come from upgrades, which the GM grants."
            );
        }
        sheet.check_awake(check);
        sheet.check_not_concentrating("cast", check);
        if let Some(chamber) = self.upcast.filter(|chamber| !effect.upcast.contains_key(chamber)) {
            let upcasts = listed(effect.upcast.keys());
            refuse!(
                check,
                rule::CHAMBERS_UPCAST,
                "{power} has no upcast for a {chamber}.",
                "Its upcasts: {upcasts}.",
                NextStep::clear(field!(Cast.upcast))
            );
        }
        let price = effect.price(self.upcast, rules);
        let mut round = sheet.this_turn;
        if let Some((essence, cost)) = price {
            sheet.check_cost(essence, cost, check);
            round = sheet.round_after(effect, check);
        }

        Ok(sheet.surely(move |sheet, resolution| {
            let range = effect.reach(rules);
            resolution.report(Self::RANGE, range);
            match range {
                0 => note!(resolution, "cast", "{} casts {power}.", sheet.name),
                _ => note!(resolution, "cast", "{} casts {power}, at up to {range} m.", sheet.name),
            }
            if !effect.description.is_empty() {
                note!(resolution, "effect", "{}", effect.description);
            }
            if let Some(stronger) = self.upcast.and_then(|chamber| effect.upcast.get(&chamber)) {
                note!(resolution, "upcast", "Upcast: {stronger}");
            }
            if let Some((essence, cost)) = price {
                sheet.pay(essence, cost, resolution);
            }
            if round.innate > sheet.this_turn.innate {
                note!(resolution, "innate", "It is Innate, and does not count toward the round's limit.");
            }
            sheet.this_turn = round;
            sheet.sustain(effect, resolution);
        }))
    }

    fn candidates(sheet: Found<Chambers>, canon: &Canon) -> Vec<Self> {
        sheet.effects(&canon.library).map(|effect| Self::new(&sheet.name, effect.name)).collect()
    }

    fn options(sheet: Found<Chambers>, form: &mut FormBuilder) {
        let Canon { rules, library } = form.canon();
        let price = |essence: Essence| essence.count(rules.of::<Settings>().cost);

        let mut powers = Vec::new();
        for effect in sheet.effects(library) {
            powers.push(match effect.cost() {
                Some(essence) => effect.option().costing(price(essence)),
                None => effect.option(),
            });
        }
        form.offer(field!(Cast.power), FieldOptions::of(powers));

        let mut upcasts = Vec::new();
        if let Some(power) = form.given(field!(Cast.power))
            && let Ok(effect) = find_effect(library.of(), &power)
        {
            for (&chamber, stronger) in effect.upcast {
                upcasts.push(FieldOption::keyword(chamber).about(stronger).costing(price(chamber.into())));
            }
        }
        form.offer(field!(Cast.upcast), FieldOptions::of(upcasts));
    }
}
