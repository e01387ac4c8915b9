//! `mortal quirk`: taking on a Quirk, breaking a Taboo, or being cured.

use thaum_core::{Library, action::Pick, prelude::*};

use crate::{KnownQuirk, Mortal, game::quirks::Quirk, rule};

keywords! {
    pub enum QuirkChange: "change to a Quirk" { Add = "add", Break = "break", Cure = "cure" }
}

/// Take on a Quirk, break a Taboo, or have one cured
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct ChangeQuirk {
    /// The mortal
    pub name: Name,
    /// What happens to it
    pub change: QuirkChange,
    /// A Quirk of the library, or any other if it is given a value
    #[arg(required_unless_present = "id")]
    pub quirk: Option<Name>,
    /// Which one to break or cure, by its number on the sheet; else the oldest of that name
    #[arg(long, value_name = "N")]
    #[schemars(title = "Which")]
    pub id: Option<ThingId>,
    /// What a new one is worth, and the weeks that it takes to mature
    #[arg(long, value_name = "N")]
    pub value: Option<Amount>,
    /// A new one gives motes each dawn, in place of capacity
    #[arg(long)]
    #[serde(default)]
    pub taboo: bool,
}

impl QuirkChange {
    /// Whether it can be done to this Quirk of hers.
    fn suits(self, quirk: &Quirk) -> bool {
        match self {
            Self::Add => false,
            Self::Break => quirk.taboo,
            Self::Cure => true,
        }
    }
}

impl SheetAction for ChangeQuirk {
    type Actor = Mortal;

    fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        if self.change == QuirkChange::Add {
            return self.plan_add(mortal, check);
        }
        let place = self.find_held(&mortal, check)?;
        let plan = mortal.surely(move |mortal, resolution| match self.change {
            QuirkChange::Break => mortal.break_taboo(place, resolution),
            _ => mortal.cure_quirk(place, resolution),
        });
        Ok(plan.secret_if(mortal.quirks[place].secret))
    }

    fn is_the_gms(&self) -> bool {
        self.change == QuirkChange::Cure
    }

    fn candidates(mortal: Found<Mortal>, _: &Canon) -> Vec<Self> {
        vec![Self { value: Some(Amount::ONE), ..Self::adding(&mortal.name, &Name::ours("anything")) }]
    }

    fn options(mortal: Found<Mortal>, form: &mut FormBuilder) {
        let changes = QuirkChange::ALL
            .iter()
            .map(|&change| FieldOption::keyword(change).for_the_gm_if(change == QuirkChange::Cure));
        form.offer(field!(ChangeQuirk.change), FieldOptions::of(changes));
        form.default(field!(ChangeQuirk.change), QuirkChange::Add);

        let change = form.given(field!(ChangeQuirk.change)).unwrap_or(QuirkChange::Add);
        if change == QuirkChange::Add {
            let known =
                form.canon().library.of::<KnownQuirk>().iter().filter(|quirk| mortal.times_taken(&quirk.name) == 0);
            let options = known.map(|quirk| FieldOption::named(&quirk.name).about(&quirk.description));
            form.offer(field!(ChangeQuirk.quirk), FieldOptions::of(options).or_any());
            form.require(field!(ChangeQuirk.quirk));
            form.hide_if_empty(field!(ChangeQuirk.id));
        } else {
            let suited = mortal.quirks.iter().filter(|quirk| change.suits(quirk));
            let quirks: Vec<_> = suited.map(|quirk| (&quirk.name, quirk.id)).collect();
            form.offer_things(field!(ChangeQuirk.quirk), field!(ChangeQuirk.id), &quirks);
            form.hide_if_empty(field!(ChangeQuirk.value));
            form.hide_if_empty(field!(ChangeQuirk.taboo));
        }
    }
}

impl ChangeQuirk {
    pub fn adding(mortal: &Name, quirk: &Name) -> Self {
        Self {
            name: mortal.clone(),
            change: QuirkChange::Add,
            quirk: Some(quirk.clone()),
            id: None,
            value: None,
            taboo: false,
        }
    }

    pub fn by_id(mortal: &Name, change: QuirkChange, id: ThingId) -> Self {
        Self { name: mortal.clone(), change, quirk: None, id: Some(id), value: None, taboo: false }
    }

    /// The place of the Quirk that is to be broken or cured.
    fn find_held(&self, mortal: &Mortal, check: &mut Check) -> Result<usize, Halt> {
        if self.value.is_some() || self.taboo {
            return Err(BadInput::new("Only a new Quirk is given a value or made a Taboo. Leave those out.")
                .in_terminal("Drop --value and --taboo.")
                .into());
        }
        let pick = Pick::new(self.quirk.as_ref(), self.id)?;
        let is_meant = |quirk: &Quirk| self.change.suits(quirk) && pick.is(&quirk.name, quirk.id);
        if let Some(place) = mortal.quirks.iter().position(is_meant) {
            return Ok(place);
        }
        let name = &mortal.name;
        let held = listed(mortal.quirks.iter().filter(|quirk| self.change.suits(quirk)).map(|quirk| &quirk.name));
        if self.change == QuirkChange::Break {
            impossible!(check, rule::MORTAL_TABOO, "{name} has no Taboo {pick}.", "Taboos now: {held}.");
        }
        impossible!(check, rule::MORTAL_QUIRK, "{name} has no Quirk {pick}.", "Quirks now: {held}.");
    }

    fn plan_add<'a>(&self, mortal: Found<Mortal>, check: &mut Check) -> Planned<'a> {
        let mut quirk = self.new_quirk(check.library)?;
        if mortal.times_taken(&quirk.name) > 0 {
            mortal.refuse_quirk_twice(&quirk.name, check);
        }
        if quirk.taboo {
            mortal.check_taboos(quirk.value, check);
        }
        quirk.start(check.rules.of());
        Ok(mortal.surely(move |mortal, resolution| mortal.take_on(quirk.clone(), resolution)))
    }

    /// The Quirk that is added: as the library has it, but for what is stated.
    fn new_quirk(&self, library: &Library) -> Result<Quirk, BadInput> {
        let (Some(name), None) = (&self.quirk, self.id) else {
            return Err(BadInput::new("A new Quirk has a name, and no number yet. Give only its name."));
        };
        let value = self.value.map_or(0, Amount::get);
        let mut quirk = Quirk {
            name: name.clone(),
            value,
            taboo: self.taboo,
            matures_in: 0,
            id: ThingId::default(),
            secret: false,
        };
        if self.value.is_none() || value > 0 {
            quirk.fill_in(library.of());
        }
        if quirk.value == 0 {
            return Err(BadInput::new("Give this Quirk a value of 1 or more, or name one of the library's.")
                .in_terminal("Use --value."));
        }
        Ok(quirk)
    }
}
