//! Creating a rote.

use super::*;

mod rote_create {
    use super::*;

    const PALL: &str = "mage create-rote wren pall --skill occult";

    fn master(fields: &str) -> Game {
        wren(&format!("gnosis = 5; arcana.death = 5; skills.occult = 2; arcane_experiences = 1; {fields}"))
    }

    #[test]
    fn each_roll_takes_three_hours_and_a_mana_toward_five_successes_a_level() {
        let mut game = master("");
        let rolled = game.play(&format!("{PALL} --dice roll=4s"));
        assert_eq!([&rolled["takes"], &rolled["rolls"][0]["pool"]], [10800, 7]);
        let task = game.get("wren.tasks.0");
        assert_eq!(task["name"], "Rote: Pall");
        assert_eq!([&task["needs"], &task["successes"], &task["rolls_left"]], [10, 4, 6]);
        assert_eq!(
            [game.get("wren.mana"), game.get("wren.willpower"), game.get("wren.arcane_experiences")],
            [14, 2, 1]
        );
    }

    #[test]
    fn when_it_is_done_she_pays_and_has_her_own_rote_with_that_skill() {
        let mut game = master("");
        game.play(&format!("{PALL} --dice 4s"));
        game.play(&format!("{PALL} --dice 6s"));
        assert_eq!(
            [game.get("wren.mana"), game.get("wren.willpower"), game.get("wren.arcane_experiences")],
            [13, 1, 0]
        );
        assert_eq!([game.get("wren.own_rotes"), game.get("wren.tasks")], [json!(["Pall"]), json!([])]);
        assert_eq!(game.get("wren.rote_skills.pall"), "occult");
        game.refuses(PALL, "rote.create");
    }

    #[test]
    fn a_task_that_fails_costs_only_its_mana() {
        let mut game = master("");
        for _ in 0..7 {
            game.play(&format!("{PALL} --dice 1s"));
        }
        assert_eq!([game.get("wren.own_rotes"), game.get("wren.tasks")], [json!([]), json!([])]);
        assert_eq!([game.get("wren.mana"), game.get("wren.willpower"), game.get("wren.arcane_experiences")], [8, 2, 1]);
    }

    #[test]
    fn only_wounds_and_an_untrained_skill_take_dice_and_neither_takes_rolls() {
        let mut game = master("wounds.lethal = 4; help = 3; sight = ['death']");
        let rolled = game.play("mage create-rote wren pall --skill science --dice 1s");
        assert_eq!(rolled["rolls"][0]["pool"], 1);
        assert_eq!([game.get("wren.tasks.0.rolls_left"), game.get("wren.help")], [4, 3]);
    }

    #[test]
    fn it_needs_five_dots_in_each_of_its_arcana() {
        master("arcana.matter = 4").refuses("mage create-rote wren rust --skill occult", "rote.create");
    }

    #[test]
    fn what_she_lacks_is_refused_at_each_use_and_so_is_a_fight() {
        let mut game = master("");
        game.play(&format!("{PALL} --dice 1s"));
        game.play("set wren willpower=0 arcane_experiences=0 experiences=1 mana=0");
        game.play("next turn");
        let mut rules: Vec<String> = refusals(&mut game, PALL).into_iter().map(|(rule, _)| rule).collect();
        rules.sort();
        assert_eq!(rules, ["experience.cost", "mana.short", "time.no-ritual", "willpower.spend"]);
    }

    #[test]
    fn a_plain_roll_cannot_work_toward_it() {
        master("").refuses("roll 5 --as wren --toward 'Rote: Pall' --needs 1", "rote.create");
    }

    #[test]
    fn its_odds_give_the_chance_of_finishing() {
        let mut game = master("");
        game.play(&format!("{PALL} --dice 9s"));
        let finish = game.play(&format!("{PALL} --odds"))["odds"]["finish"].as_f64().unwrap();
        assert!((finish - (1.0 - 0.7_f64.powi(7 * 6))).abs() < 1e-9, "{finish}");
    }

    #[test]
    fn the_task_follows_its_spell_to_a_new_name() {
        let mut game = master("");
        game.play(&format!("{PALL} --dice 1s"));
        game.play("rename pall Veil --from-library");
        assert_eq!(game.get("wren.tasks.0.name"), "Rote: Veil");
    }
}
