//! What a mage brings of her own: her Yantras, her mudras and the spells that she makes up.

use super::*;

const YANTRAS: &str = r#"'yantras=[
  { name = "Rowan Wand", dedicated = true },
  { name = "Mask", kind = "persona", dice = 3 },
  { name = "Heartstone", kind = "soul-stone", dedicated = true },
  { name = "Drum" },
]'"#;

fn equipped() -> Game {
    wren(&YANTRAS.replace('\n', " "))
}

mod cast_yantras {
    use super::*;

    #[test]
    fn her_own_are_taken_by_name() {
        let plan = equipped().plan("wither --reach 2 --yantra rowan-wand --yantra mask");
        assert_eq!(each(&plan["terms"]["pool"], "label"), json!(["Gnosis", "Life", "Rowan Wand", "Mask"]));
        assert_eq!(plan["pool"], 10);
        assert_eq!(plan["paradox_dice"], 0);
    }

    #[test]
    fn one_of_hers_serves_once_and_counts_as_its_kind() {
        let mut game = equipped();
        for pair in ["drum --yantra drum", "mask --yantra persona=1", "heartstone --yantra rowan-wand"] {
            game.refuses(&format!("mage cast wren knit --yantra {pair}"), "cast.yantras");
        }
        assert_eq!(game.plan("knit --yantra drum --yantra tool")["pool"], 8);
    }

    #[test]
    fn an_unknown_name_or_a_wrong_rating_is_bad_input() {
        let mut game = equipped();
        game.rejects("mage cast wren knit --yantra drun", "Drum");
        game.rejects("set wren 'yantras=[{ name = \"Mask\", kind = \"persona\", dice = 9 }]'", "dice");
    }

    #[test]
    fn the_mudra_takes_her_settled_skill_or_else_the_best() {
        let mut game = wren("skills.occult=2 skills.science=4");
        game.add(&["kind = 'library'\nmage_spells = [{ name = 'Mend Bone', arcanum = 'life', level = 1, \
                    rote_skill = 'occult', rote_skills = ['survival', 'medicine'] }]"]);
        game.play("set wren rotes+=mend-bone");
        assert_eq!(game.plan("mend-bone --yantra mudra")["pool"], 9);
        game.play("set wren rote_skills.mend-bone=science");
        assert_eq!(game.get("wren.rote_skills"), json!({ "mend-bone": "science" }));
        assert_eq!(game.plan("mend-bone --yantra mudra")["pool"], 10);
        game.rejects("set wren rote_skills.nothing=science", "nothing");
    }

    #[test]
    fn a_mudra_of_no_dice_is_still_shown() {
        let plan = wren("rotes+=wither").plan("wither --yantra mudra");
        assert_eq!(plan["terms"]["pool"][2], json!({ "label": "Mudra", "value": 0, "rule": "cast.yantras" }));
    }
}

mod cast_arcanum {
    use super::*;

    #[test]
    fn a_made_up_spell_needs_no_name_and_may_require_another_arcanum() {
        let mut game = wren("");
        let plan = game.plan("--arcanum life --level 2 --requires fate=2");
        assert_eq!(plan["spell"], "Life 2");
        assert_eq!(plan["mana"], 1);
        game.refuses("mage cast wren --arcanum life --level 2 --requires fate=3", "cast.arcanum");
        game.rejects("mage cast wren knit --requires fate=1", "in the library");
    }
}

mod cast_reach {
    use super::*;

    #[test]
    fn an_option_that_is_named_twice_is_charged_once() {
        let plan = wren("").plan("wither --option wide --option WIDE");
        assert_eq!(plan["reach_used"], 1);
        assert_eq!(plan["mana"], 2);
    }
}

mod cast_time {
    use super::*;

    #[test]
    fn the_plan_and_the_result_say_how_many_turns() {
        let cast = wren("").cast("knit --instant --yantra high-speech --dice 1s");
        assert_eq!(cast["plan"]["turns"], 2);
        assert_eq!(cast["events"][0]["text"], "Wren casts Knit, improvised, over 2 turns.");
    }
}

mod cast_withstand {
    use super::*;

    #[test]
    fn a_withstood_spell_does_nothing() {
        let mut game = wren("");
        let cast = game.cast("knit --duration scene --withstand 3 --dice 1s");
        assert_eq!(each(&cast["events"], "type"), json!(["cast", "spell-withstood"]));
        assert_eq!(game.active(), json!([]));
    }

    #[test]
    fn an_exceptional_success_ignores_it_unless_she_chose_otherwise() {
        for (flag, potencies) in
            [("", json!([3])), ("--exceptional step", json!([1])), ("--exceptional mana", json!([]))]
        {
            let mut game = wren("");
            game.cast(&format!("knit --duration scene --withstand 3 {flag} --dice 5s"));
            assert_eq!(each(&game.get("wren.active"), "potency"), potencies, "{flag}");
            assert_eq!(game.get("wren.choices"), json!([]));
        }
    }

    #[test]
    fn the_odds_count_only_what_takes_effect() {
        let odds = wren("").cast("knit --withstand 3 --odds")["odds"].take();
        assert_close(&odds["takes_effect"], &odds["rolls"]["spell"]["exceptional"]);
    }
}
