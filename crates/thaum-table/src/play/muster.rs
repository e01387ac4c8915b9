//! Bringing characters and copies of stock foes into a fight, as one entry.

use std::{slice, sync::LazyLock};

use serde_json::{Value, json};
use thaum_core::{
    Action, Canon, Check, Library, Name, Plan, Sheet, SheetId, SheetKind,
    fight::{Foes, JoinFight, Muster, StartFight},
    sheet::Arrival,
};

use crate::{Failure, File, Once, Reply, SYSTEMS, Snapshot, Table, Viewer, grammar::Flags, session::Session};

/// The starter library, whose stock is at hand whether or not a chronicle has added it.
static STARTER: LazyLock<Library> = LazyLock::new(|| {
    let mut library = Library::empty(SYSTEMS);
    for text in SYSTEMS.iter().filter_map(|system| system.starter_library()) {
        let written = File::holding("starter.toml", text).document().expect("a starter library is TOML");
        library.merge(&Library::validate(SYSTEMS, &written).expect("a starter library is valid"));
    }
    library
});

/// The stock sheets of a kind, as they are written: the table's own, and then the starter's that it has no namesake of.
pub(super) fn stock_of(kind: SheetKind, canon: &Canon) -> Vec<(Name, Value)> {
    let mut stock: Vec<(Name, Value)> = Vec::new();
    for (name, written) in canon.library.stock_sheets(kind).chain(STARTER.stock_sheets(kind)) {
        if stock.iter().all(|(known, _)| known != name) {
            stock.push((name.clone(), written));
        }
    }
    stock
}

impl Snapshot<'_, '_> {
    /// For the GM: the name and the notes of each stock sheet of this kind that can be mustered.
    pub fn stock(&mut self, kind: SheetKind) -> Result<Vec<(Name, String)>, Failure> {
        self.viewer().permit_gm()?;
        let stock = stock_of(kind, &self.canon()?).into_iter();
        Ok(stock.map(|(name, written)| (name, written["notes"].as_str().unwrap_or_default().to_owned())).collect())
    }
}

impl Table {
    /// For the GM: makes the foes, and has everyone roll Initiative. It takes effect once for each `key`.
    pub fn muster(&mut self, viewer: &Viewer, key: &str, muster: &Muster) -> Result<Once, Failure> {
        viewer.permit_gm()?;
        self.once(viewer, key, |session| session.muster(muster))
    }
}

impl Session<'_> {
    fn muster(&mut self, muster: &Muster) -> Result<Reply, Failure> {
        let canon = self.canon()?;
        let foes = self.make_foes(muster, &canon)?;
        let arrivals: Vec<SheetId> = foes.iter().map(|foe| foe.id).collect();
        let table = self.true_state()?;
        let before = table.with_sheets([table.sheets(), &foes].concat());
        let mut names = Vec::new();
        for &id in muster.fighters.iter().chain(&arrivals) {
            let gone = || Failure::bad_input("One of them has left the table. Pick again.");
            names.push(before.with_id(id).ok_or_else(gone)?.name().clone());
        }
        if names.is_empty() {
            return Err(Failure::bad_input("Nobody is picked. Pick a character, or add a foe."));
        }
        let actions: Vec<Action> = match before.fight {
            None => vec![StartFight { names }.into()],
            Some(_) => names.into_iter().map(|who| JoinFight { who }.into()).collect(),
        };
        let plan = Plan::new(|state, resolution| {
            for action in &actions {
                let plan = action.plan(state, Check::new(&canon, &[]))?;
                match action.of::<JoinFight>() {
                    Some(join) => resolution.about(&join.who, |resolution| plan.resolve(state, resolution))?,
                    None => plan.resolve(state, resolution)?,
                }
            }
            Ok(())
        });
        let resolved = self.resolve(&actions[0], &plan, &before, &canon, &Flags::default())?;
        Ok(self.write_down(slice::from_ref(&actions[0]), &plan, &before, resolved, None, &arrivals)?.into())
    }

    fn make_foes(&self, muster: &Muster, canon: &Canon) -> Result<Vec<Sheet>, Failure> {
        let mut check = Check::new(canon, &[]);
        let mut sheets: Vec<Sheet> = Vec::new();
        for Foes { kind, stock, count } in &muster.foes {
            let found = stock_of(*kind, canon).into_iter().find(|(name, _)| name == stock);
            let Some((name, mut written)) = found else {
                return Err(Failure::bad_input(format!("The library has no {stock} now. Pick another foe.")));
            };
            written["hidden"] = json!(muster.is_ambush);
            for copy in self.numbered_copies(&written, &name, *count)? {
                let mut sheet = Sheet::validate(&copy, Arrival::New, &mut check)?;
                if sheets.iter().any(|other| other.name() == sheet.name()) {
                    return Err(Failure::bad_input(format!("{name} is picked twice. Pick each foe once.")));
                }
                sheet.stamp(false);
                sheets.push(sheet);
            }
        }
        check.verdict()?;
        self.check_room_for(sheets.len())?;
        Ok(sheets)
    }
}
