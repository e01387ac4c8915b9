//! Joining a Legacy.

use thaum_core::{Library, prelude::*};

use crate::{
    Arcanum, Buy, Legacy, Mage, Purchase, Settings,
    growth::{legacies::KnownLegacy, price::Price},
    rule,
};

/// Join a Legacy, and gain its first Attainment
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Join {
    /// The mage
    pub name: Name,
    /// The Legacy
    pub legacy: Name,
    /// Its Arcanum, unless the library has it
    #[arg(long)]
    pub arcanum: Option<Arcanum>,
    /// She has a tutor, so either kind of Experience pays
    #[arg(long)]
    #[serde(default)]
    pub tutor: bool,
    /// With a tutor, pay this many Arcane Experiences and the rest in ordinary ones
    #[arg(long, value_name = "N")]
    pub from_arcane: Option<Amount>,
}

impl SheetAction for Join {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let legacy = self.entered(check.library)?;
        let cost = check.rules.of::<Settings>().legacy.cost;
        let price = if self.tutor { Price::Either(cost) } else { Price::Arcane(cost) };
        let outlay = mage.afford(price, self.from_arcane, check)?;
        mage.check_can_join(legacy.arcanum, check);
        Ok(mage.surely(move |mage, resolution| {
            mage.spend_experience(outlay);
            mage.legacy = Some(legacy.clone());
            note!(
                resolution,
                "legacy-joined",
                "{} joins the Legacy {} for {outlay}, and gains its first Attainment. {} is Ruling for her.",
                mage.name,
                legacy.name,
                legacy.arcanum
            );
        }))
    }

    fn candidates(mage: Found<Mage>, canon: &Canon) -> Vec<Self> {
        let mut all: Vec<Self> = canon.library.of().iter().map(|known| Self::of(&mage, known)).collect();
        if let Some(&arcanum) = mage.known_arcana().first() {
            let legacy = Name::ours("A new Legacy");
            all.push(Self { name: mage.name.clone(), legacy, arcanum: Some(arcanum), tutor: true, from_arcane: None });
        }
        all.into_iter().map(|join| Self { tutor: true, ..join }).collect()
    }

    fn options(_: Found<Mage>, form: &mut FormBuilder) {
        let known = form.canon().library.of::<KnownLegacy>().iter();
        let options =
            known.map(|legacy| FieldOption::named(&legacy.name).under(legacy.arcanum).about(&legacy.description));
        form.offer(field!(Join.legacy), FieldOptions::of(options).or_any());
    }
}

impl Join {
    pub(crate) fn of(mage: &Mage, known: &KnownLegacy) -> Self {
        Self { name: mage.name.clone(), legacy: known.name.clone(), arcanum: None, tutor: false, from_arcane: None }
    }

    /// The Legacy as her sheet will have it.
    fn entered(&self, library: &Library) -> Result<Legacy, BadInput> {
        let (name, arcanum) = match (library.find::<KnownLegacy>(&self.legacy), self.arcanum) {
            (Ok(KnownLegacy { name, arcanum, .. }), Some(stated)) if stated != *arcanum => {
                return Err(BadInput::new(format!("The library gives {name} the Arcanum {arcanum}, not {stated}."))
                    .in_terminal("Leave out --arcanum."));
            }
            (Ok(known), _) => (&known.name, known.arcanum),
            (Err(_), Some(stated)) => (&self.legacy, stated),
            (Err(unknown), None) => {
                return Err(BadInput::new(format!("{} Or say which Arcanum it has.", unknown.message))
                    .in_terminal("Use --arcanum."));
            }
        };
        Ok(Legacy { name: name.clone(), arcanum, attainments: 1 })
    }
}

impl Mage {
    pub(super) fn check_can_join(&self, arcanum: Arcanum, check: &mut Check) {
        let needs = &check.rules.of::<Settings>().legacy;
        let name = &self.name;
        if let Some(Legacy { name: hers, .. }) = &self.legacy {
            refuse!(check, rule::LEGACY_JOIN, "{name} already belongs to {hers}.", "A mage has only one Legacy.");
        }
        let least = needs.gnosis;
        let has = self.gnosis;
        if has < least {
            refuse!(
                check,
                rule::LEGACY_JOIN,
                "A Legacy needs Gnosis {least}, and {name} has {has}.",
                "Raise it with Experience.",
                Buy::draft(name, Purchase::Gnosis)
            );
        }
        let least = needs.dots;
        let has = self.arcana.of(arcanum);
        if has < least {
            refuse!(
                check,
                rule::LEGACY_JOIN,
                "This Legacy needs {arcanum} {least}, and {name} has {has}.",
                "Raise it with Experience.",
                Buy::draft(name, Purchase::Arcanum).with(field!(Buy.which), Some(Name::ours(arcanum.id())))
            );
        }
    }
}
