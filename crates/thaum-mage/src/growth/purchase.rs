//! Spending Experience.

use thaum_core::{Library, prelude::*};

use crate::{
    Arcanum, Attribute, Mage, Settings, Skill,
    darkness::gear::Specialty,
    growth::{goods::Goods, merits::read_specialty},
};

keywords! {
    pub enum Purchase: "thing to buy" {
        Arcanum = "arcanum", Attribute = "attribute", Skill = "skill", Rote = "rote", Praxis = "praxis",
        Gnosis = "gnosis", Wisdom = "wisdom", Willpower = "willpower", Attainment = "attainment",
        Merit = "merit", Specialty = "specialty",
    }
}

impl Purchase {
    /// What it has to be told apart from, if there are several of its kind.
    fn options(self, mage: &Mage, library: &Library) -> Option<FieldOptions> {
        match self {
            Self::Arcanum => Some(FieldOptions::keywords::<Arcanum>()),
            Self::Attribute => Some(FieldOptions::keywords::<Attribute>()),
            Self::Skill => Some(FieldOptions::keywords::<Skill>()),
            Self::Rote | Self::Praxis => Some(mage.spell_options(library)),
            Self::Merit => Some(mage.merit_options()),
            Self::Specialty => Some(mage.specialty_options()),
            Self::Gnosis | Self::Wisdom | Self::Willpower | Self::Attainment => None,
        }
    }
}

/// Spend Experience
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Buy {
    /// The mage
    pub name: Name,
    /// What she buys
    pub what: Purchase,
    /// Which Arcanum, Attribute, Skill, spell or Merit; or a Specialty, as "SKILL: TEXT"
    pub which: Option<Name>,
    /// Where either kind serves, pay this many Arcane Experiences and the rest in ordinary ones
    #[arg(long, value_name = "N")]
    pub from_arcane: Option<Amount>,
    /// The Skill of a Specialty that is given by its text alone
    #[arg(long)]
    pub skill: Option<Skill>,
}

impl SheetAction for Buy {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let goods = self.goods(check.library)?;
        let outlay = mage.afford(goods.price(&mage, check.rules.of()), self.from_arcane, check)?;
        goods.check(mage, check)?;
        Ok(mage.surely(move |mage, resolution| {
            mage.spend_experience(outlay);
            let conditions = mage.all_conditions().count();
            let open_conditions = mage.all_conditions().filter(|condition| !condition.secret).count();
            goods.deliver(mage, resolution.rules.of());
            note!(resolution, "bought", "{} buys {} for {outlay}.", mage.name, goods.title(mage));
            if mage.all_conditions().count() < conditions {
                let were_secret =
                    mage.all_conditions().filter(|condition| !condition.secret).count() == open_conditions;
                resolution.secretly(were_secret, |resolution| {
                    note!(resolution, "condition-ended", "Her persistent Conditions of hubris end.");
                });
            }
            if matches!(goods, Goods::Gnosis) {
                let rethink = "Look again at Virtue, Vice, Aspirations and Obsessions";
                note!(resolution, "epiphany", "This is an epiphany in the story. {rethink}.");
            }
        }))
    }

    fn candidates(mage: Found<Mage>, canon: &Canon) -> Vec<Self> {
        let mut all = Vec::new();
        for &what in Purchase::ALL {
            let buy = |which| Self::of(&mage.name, what, which);
            match what.options(&mage, &canon.library) {
                Some(options) => all.extend(options.all.iter().map(|option| buy(Some(Name::ours(&option.value))))),
                None => all.push(buy(None)),
            }
        }
        let which = Some(Name::ours("A new Merit"));
        all.push(Self::of(&mage.name, Purchase::Merit, which));
        all
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        let rules = form.canon().rules.of::<Settings>();
        let library = &form.canon().library;
        let priced = |what: Purchase, which: Option<&str>, option: FieldOption| {
            let buy = Self::of(&mage.name, what, which.map(Name::ours));
            match buy.goods(library) {
                Ok(goods) => option.costing(goods.price(&mage, rules)),
                Err(_) => option,
            }
        };
        let purchases = Purchase::ALL.iter().map(|&what| priced(what, None, FieldOption::keyword(what)));
        form.offer(field!(Buy.what), FieldOptions::of(purchases));
        let what = form.given(field!(Buy.what));
        let so_far = what.map(|what| Self::of(&mage.name, what, form.given(field!(Buy.which)).flatten()));
        match so_far.as_ref().and_then(|buy| buy.goods(library).ok()).map(|goods| goods.price(&mage, rules).parts()) {
            Some((_, least, most)) if least < most => {
                form.label(field!(Buy.from_arcane), "Arcane Experiences to pay", "The rest are ordinary ones");
                form.limit(field!(Buy.from_arcane), least, most);
                form.counts_as(field!(Buy.from_arcane), mage.arcane_experiences.min(most));
            }
            _ => form.hide_if_empty(field!(Buy.from_arcane)),
        }
        let skills = mage.skills.iter().filter(|&(_, dots)| dots > 0).map(|(skill, _)| FieldOption::keyword(skill));
        form.offer(field!(Buy.skill), FieldOptions::of(skills));
        form.label(field!(Buy.skill), "Skill", "");
        if what != Some(Purchase::Specialty) {
            form.hide(field!(Buy.skill));
        }
        let Some((what, options)) = what.and_then(|what| Some((what, what.options(&mage, library)?))) else {
            form.offer(field!(Buy.which), FieldOptions::default());
            form.hide(field!(Buy.which));
            return;
        };
        let all = options.all.iter().map(|option| priced(what, Some(&option.value), option.clone())).collect();
        form.offer(field!(Buy.which), FieldOptions { all, ..options });
        form.require(field!(Buy.which));
    }
}

impl Buy {
    pub fn of(mage: &Name, what: Purchase, which: Option<Name>) -> Self {
        Self { name: mage.clone(), what, which, from_arcane: None, skill: None }
    }

    /// A purchase that has yet to say which one.
    pub(crate) fn draft(mage: &Name, what: Purchase) -> Draft {
        Draft::by::<Self>(mage).with(field!(Buy.what), what)
    }

    pub(super) fn goods<'a>(&'a self, library: &'a Library) -> Result<Goods<'a>, BadInput> {
        let what = self.what.id();
        let which = || self.which.as_ref().ok_or_else(|| BadInput::new(format!("Name the {what} to buy.")));
        Ok(match (self.what, &self.which) {
            (Purchase::Arcanum, _) => Goods::Arcanum(Keyword::parse(which()?.as_str())?),
            (Purchase::Attribute, _) => Goods::Attribute(Keyword::parse(which()?.as_str())?),
            (Purchase::Skill, _) => Goods::Skill(Keyword::parse(which()?.as_str())?),
            (Purchase::Rote, _) => Goods::Rote(library.find(which()?)?),
            (Purchase::Praxis, _) => Goods::Praxis(library.find(which()?)?),
            (Purchase::Merit, _) => Goods::Merit(which()?),
            (Purchase::Specialty, _) => Goods::Specialty(match self.skill {
                Some(skill) => Specialty { skill, name: which()?.clone() },
                None => read_specialty(which()?)?,
            }),
            (_, Some(extra)) => {
                return Err(BadInput::new(format!("Nothing follows \"{what}\". Take out \"{extra}\".")));
            }
            (Purchase::Gnosis, None) => Goods::Gnosis,
            (Purchase::Wisdom, None) => Goods::Wisdom,
            (Purchase::Willpower, None) => Goods::Willpower,
            (Purchase::Attainment, None) => Goods::Attainment,
        })
    }
}
