//! Choices that a roll calls for, which wait until the player settles them or the scene ends.

use thaum_core::prelude::*;

use crate::{Benefit, Condition, HubrisCondition, Mage, ParadoxCondition, Settings, Triumph, rule};

/// An open choice.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    /// Which Condition to take. This is the default.
    Condition(Condition),
    /// Which benefit an exceptional success brings.
    Exceptional(Triumph),
}

impl Choice {
    pub fn id(&self) -> ThingId {
        match self {
            Self::Condition(condition) => condition.id,
            Self::Exceptional(triumph) => triumph.id,
        }
    }

    pub fn is_secret(&self) -> bool {
        match self {
            Self::Condition(condition) => condition.secret,
            Self::Exceptional(triumph) => triumph.secret,
        }
    }

    /// Its default, if it is a choice of Condition.
    pub(crate) fn condition(&self) -> Option<&Condition> {
        if let Self::Condition(condition) = self { Some(condition) } else { None }
    }

    /// The id and title of each option.
    pub fn options(&self) -> Vec<(&'static str, &'static str)> {
        fn all<W: Keyword>() -> Vec<(&'static str, &'static str)> {
            W::ALL.iter().map(|word| (word.id(), word.title())).collect()
        }
        match self {
            Self::Condition(condition) if condition.paradox().is_some() => all::<ParadoxCondition>(),
            Self::Condition(_) => all::<HubrisCondition>(),
            Self::Exceptional(_) => all::<Benefit>(),
        }
    }

    pub(crate) fn option_ids(&self) -> String {
        listed(self.options().into_iter().map(|(id, _)| id))
    }

    /// What taking the option with this id would mean, in a sentence.
    pub fn meaning_of(&self, option: &str, rules: &Settings) -> String {
        if let (Self::Exceptional(triumph), Some(benefit)) = (self, Benefit::find(option)) {
            return triumph.outlook(benefit, &rules.casting);
        }
        let meaning = match (HubrisCondition::find(option), ParadoxCondition::find(option)) {
            (Some(HubrisCondition::Megalomaniacal), _) => "Empathy rolls fail, until someone dear is hurt.",
            (Some(HubrisCondition::Rampant), _) => {
                "A mundane way costs Willpower where magic would serve, until a Paradox."
            }
            (_, Some(ParadoxCondition::Nimbus)) => "The Abyss leaves its mark, for those who can see it.",
            (_, Some(ParadoxCondition::Imago)) => "Spells use more Reach, until one works with no Paradox roll.",
            (_, Some(ParadoxCondition::Backlash)) => "Paradox pools grow, until one is wholly contained.",
            (None, None) => "",
        };
        meaning.into()
    }

    pub fn question(&self) -> String {
        match self {
            Self::Condition(Condition { severity: severity @ 1.., .. }) => {
                format!("a Paradox Condition of severity {severity}")
            }
            Self::Condition(Condition { persistent: true, .. }) => "a persistent Condition of hubris".into(),
            Self::Condition(_) => "a Condition of hubris".into(),
            Self::Exceptional(triumph) => format!("a benefit for {}", triumph.spell.title()),
        }
    }
}

impl Mage {
    pub(crate) fn open(&mut self, choice: Choice, resolution: &mut Resolution) {
        note!(resolution, "choice-open", "{} has to choose {}.", self.name, choice.question());
        self.choices.push(choice);
    }

    /// Settles the choice at `place` with the option of this id, or else with its default.
    pub(crate) fn settle(&mut self, place: usize, option: Option<&str>, resolution: &mut Resolution) {
        let choice = self.choices.remove(place);
        resolution.secretly(choice.is_secret(), |resolution| match choice {
            Choice::Condition(condition) => {
                let name = option.map_or_else(|| condition.name.clone(), Name::ours);
                self.suffer(Condition { name, ..condition }, resolution);
            }
            Choice::Exceptional(triumph) => {
                self.reap(triumph, option.and_then(Benefit::find).unwrap_or(Benefit::Step), resolution);
            }
        });
    }
}

/// Settle an open choice
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Choose {
    /// The mage
    pub name: Name,
    /// One of the options that her sheet lists
    pub option: Name,
    /// The id of the choice; the oldest that has this option unless stated
    #[arg(long, value_name = "N")]
    #[schemars(title = "Choice")]
    pub id: Option<ThingId>,
}

impl Choose {
    pub(crate) fn of(mage: &Mage, choice: &Choice, option: &str) -> Self {
        Self { name: mage.name.clone(), option: Name::ours(option), id: Some(choice.id()) }
    }

    /// The choices that it may mean, each with its place.
    fn among<'m>(&self, mage: &'m Mage) -> impl Iterator<Item = (usize, &'m Choice)> {
        mage.choices.iter().enumerate().filter(|(_, choice)| self.id.is_none_or(|id| id == choice.id()))
    }

    fn unknown_option(&self, mage: &Mage) -> BadInput {
        let mut message = format!("There is no option \"{}\".", self.option);
        for (_, choice) in self.among(mage) {
            message += &format!(" For {}, choose from: {}.", choice.question(), choice.option_ids());
        }
        BadInput::new(message)
    }
}

impl SheetAction for Choose {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let name = &mage.name;
        if mage.choices.is_empty() {
            impossible!(
                check,
                rule::CHOICE_OPEN,
                "{name} has no open choice.",
                "A roll leaves one when it calls for it."
            );
        }
        if let Some(id) = self.id.filter(|_| self.among(&mage).next().is_none()) {
            let open = listed(mage.choices.iter().map(|choice| format!("{} (id {})", choice.question(), choice.id())));
            impossible!(check, rule::CHOICE_OPEN, "{name} has no open choice with id {id}.", "She has: {open}.");
        }
        let option = self.option.key();
        let found = self.among(mage.sheet).find(|(_, choice)| choice.options().iter().any(|(id, _)| *id == option));
        let (place, choice) = found.ok_or_else(|| self.unknown_option(&mage))?;
        Ok(mage
            .surely(move |mage, resolution| mage.settle(place, Some(option), resolution))
            .secret_if(choice.is_secret()))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let mut all = Vec::new();
        for choice in &mage.choices {
            all.extend(choice.options().first().map(|(option, _)| Self::of(&mage, choice, option)));
        }
        all
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        let picked = form.given(field!(Choose.id)).flatten();
        let mut options = Vec::new();
        for choice in mage.choices.iter().filter(|choice| picked.is_none_or(|id| id == choice.id())) {
            for (id, title) in choice.options() {
                let option = FieldOption::new(id, title).under(format!("Choose {}", choice.question()));
                if !options.contains(&option) {
                    options.push(option);
                }
            }
        }
        form.offer(field!(Choose.option), FieldOptions::of(options));
        let choices =
            mage.choices.iter().map(|choice| FieldOption::new(choice.id(), format!("Choose {}", choice.question())));
        form.offer(field!(Choose.id), FieldOptions::of(choices));
        if mage.choices.len() < 2 {
            form.hide(field!(Choose.id));
        }
    }
}
