//! What becomes of format 1's entries.

use serde_json::{Value, json};
use thaum_chronicle::{Audience, Key, Ledger, Veil};
use thaum_core::SheetId;

use crate::common::{entry, id, load, migrated, old_export, undo, undo_all, within};

fn parties(ledger: &Ledger, number: u64) -> Vec<(SheetId, String)> {
    entry(ledger, number).parties.into_iter().map(|party| (party.id, party.name.to_string())).collect()
}

fn audiences(ledger: &Ledger, number: u64) -> Vec<Audience> {
    entry(ledger, number).events.into_iter().map(|event| event.audience).collect()
}

fn about(sheets: &[SheetId]) -> Audience {
    Audience { about: sheets.to_vec(), only: None }
}

#[test]
fn a_rename_keeps_the_id_and_changes_only_fields() {
    migrated(|ledger| {
        let anna = id(ledger, "Anna");
        assert_eq!(parties(ledger, 2), [(anna, "Wren".into())]);
        for number in 4..=6 {
            assert_eq!(parties(ledger, number), [(anna, "Wren".into()), (anna, "Anna".into())]);
            assert_eq!(audiences(ledger, number), [about(&[anna])]);
        }
        let fields: Vec<_> = entry(ledger, 4).changes.iter().map(|change| change.path.join(".")).collect();
        assert_eq!(fields, ["name", "mana"]);
        Ok(())
    });
}

#[test]
fn a_removal_that_is_undone_keeps_the_id_and_a_later_sheet_of_the_name_is_someone_else() {
    migrated(|ledger| {
        let second = entry(ledger, 7).parties[0].id;
        for number in 8..=10 {
            assert_eq!(parties(ledger, number), [(second, "Wren".into())]);
        }
        let third = id(ledger, "Wren");
        assert_eq!(parties(ledger, 11), [(third, "Wren".into())]);
        assert!(second != third && ![second, third].contains(&id(ledger, "Anna")));
        assert_eq!(ledger.built_on(&entry(ledger, 10))?.map(|later| later.entry), Some(30));
        assert!(entry(ledger, 11).builds_on(&entry(ledger, 10)));
        assert!(entry(ledger, 7).builds_on(&entry(ledger, 4)));
        Ok(())
    });
}

#[test]
fn a_sheet_that_was_removed_while_hidden_is_veiled_until_that_is_undone() {
    migrated(|ledger| {
        let spy = entry(ledger, 12).parties[0].id;
        let shade = id(ledger, "Shade");
        assert_eq!(ledger.veils()?, [(spy, Veil { removed_hidden: true, past_revealed_to: 0 })]);
        assert_eq!(ledger.hidden_sheets()?, [shade]);
        assert_eq!(entry(ledger, 12).hidden, []);
        assert_eq!(entry(ledger, 14).hidden, [spy]);
        for number in 15..=18 {
            assert_eq!(entry(ledger, number).hidden, [shade]);
        }
        undo(ledger, 14)?;
        assert_eq!(ledger.veils()?, []);
        assert_eq!(ledger.hidden_sheets()?, [shade, spy]);
        Ok(())
    });
}

#[test]
fn a_secret_is_told_only_to_its_maker() {
    migrated(|ledger| {
        let anna = id(ledger, "Anna");
        let the_gms = entry(ledger, 22);
        let told_to_nobody = Audience { about: vec![anna], only: Some(Vec::new()) };
        assert_eq!(audiences(ledger, 22), vec![told_to_nobody.clone(); 3]);
        assert_eq!(the_gms.rolls.iter().filter(|roll| roll.audience == told_to_nobody).count(), 2);
        assert_eq!(audiences(ledger, 33), [Audience { about: vec![anna], only: Some(vec![anna]) }]);
        assert_eq!(audiences(ledger, 27), [about(&[anna])]);
        assert_eq!(entry(ledger, 33).by.map(|by| by.id), Some(anna));
        assert_eq!(ledger.last_in_force(Some(anna))?, Some(33));
        Ok(())
    });
}

#[test]
fn in_a_step_of_the_clock_each_sheet_has_its_own_news() {
    migrated(|ledger| {
        let [ann, anna, shade] = ["Ann", "Anna", "Shade"].map(|name| id(ledger, name));
        assert_eq!(audiences(ledger, 30), [about(&[]), about(&[ann]), about(&[anna]), about(&[shade])]);
        Ok(())
    });
}

#[test]
fn a_secret_step_of_the_clock_is_told_and_news_of_doubtful_owner_is_about_everyone() {
    let mut export = old_export();
    let roll = export["entries"][18]["rolls"][0].clone();
    let step = &mut export["entries"][29];
    step["secret"] = json!(true);
    step["events"][1]["text"] = json!("Somebody heals.");
    step["rolls"] = json!([roll]);
    within(&mut load(&export.to_string()).unwrap(), |ledger| {
        let sheets = ["Ann", "Anna", "Shade"].map(|name| id(ledger, name));
        let step = entry(ledger, 30);
        assert_eq!(step.events[0].audience, Audience::default());
        assert_eq!(step.events[1].audience, Audience { about: sheets.to_vec(), only: Some(Vec::new()) });
        assert_eq!(step.rolls[0].audience, Audience { about: vec![id(ledger, "Anna")], only: Some(Vec::new()) });
        Ok(())
    });
}

#[test]
fn only_an_action_that_is_no_step_of_the_clock_has_an_actor() {
    migrated(|ledger| {
        let actors = [2, 19, 24, 30].map(|number| entry(ledger, number).actor);
        assert_eq!(actors, [None, Some(id(ledger, "Anna")), None, None]);
        Ok(())
    });
}

#[test]
fn chapters_end_where_they_did() {
    migrated(|ledger| {
        assert!(entry(ledger, 31).ends_chapter && !entry(ledger, 32).ends_chapter);
        assert_eq!(ledger.chapter_ends()?, [30]);
        Ok(())
    });
}

#[test]
fn it_is_undone_back_to_nothing() {
    migrated(|ledger| {
        undo_all(ledger)?;
        assert_eq!(ledger.documents()?.into_keys().collect::<Vec<_>>(), [Key::clock(), Key::library()]);
        assert_eq!(ledger.count_sheets()?, 0);
        Ok(())
    });
}

#[test]
fn an_entry_is_readable_whatever_rules_and_rolls_it_names() {
    let mut export = old_export();
    let casting = &mut export["entries"][18];
    casting["waived"] = json!(["long.gone"]);
    casting["events"][0]["type"] = json!("unheard-of");
    casting["rolls"][0]["name"] = json!("omen");
    casting["rolls"][0]["terms"][0]["rule"] = json!("also.gone");
    let newer = load(&export.to_string()).unwrap().read(|ledger| ledger.export()).unwrap();
    within(&mut load(&newer).unwrap(), |ledger| {
        let casting: Value = json!(entry(ledger, 19));
        assert_eq!(casting["waived"], json!(["long.gone"]));
        assert_eq!(casting["events"][0]["type"], "unheard-of");
        assert_eq!(casting["rolls"][0]["name"], "omen");
        assert_eq!(casting["rolls"][0]["terms"][0]["rule"], "also.gone");
        Ok(())
    });
}
