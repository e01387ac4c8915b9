//! Holding and regaining motes.

use super::*;

mod mortal_capacity {
    use super::*;

    #[test]
    fn she_holds_willpower_plus_essence_plus_quirks_and_loses_the_rest() {
        let mut game = ilsa("motes = 7; quirks = [{ name = 'Cough', value = 2 }]");
        game.play("mortal gain ilsa 9");
        shows!(game, "derived.motes_max" = 10, "motes" = 10);
    }

    #[test]
    fn an_edit_that_lowers_a_maximum_brings_its_pool_down_and_says_so() {
        let mut game = ilsa("");
        let text = told(&mut game, "set ilsa willpower_max=4 heroism=2");
        shows!(game, "motes" = 6, "willpower" = 4, "feats" = 2);
        assert!(text.contains("motes comes down by 2") && text.contains("feats comes down by 1"), "{text}");
        game.rejects("set ilsa motes=7", "maximum");
    }
}

mod mortal_regain {
    use super::*;

    #[test]
    fn each_dawn_brings_one_mote_or_what_the_house_says() {
        let mut game = ilsa("motes = 0");
        game.play("wait 3d");
        shows!(game, "motes" = 3);
        game.play("house set mortal.motes_per_day=2");
        game.play("next day");
        shows!(game, "motes" = 5);
    }

    #[test]
    fn the_dead_regain_nothing() {
        let mut game = ilsa("motes = 0; willpower = 0; dead = true");
        game.play("wait 3d");
        shows!(game, "motes" = 0, "willpower" = 0);
    }
}

mod mortal_quirk {
    use super::*;

    #[test]
    fn a_quirk_matures_after_a_week_for_each_point() {
        let mut game = ilsa("");
        game.play("mortal quirk ilsa add Pallor --value 3");
        game.play("wait 20d");
        shows!(game, "derived.motes_max" = 8);
        game.play("wait 1d");
        shows!(game, "derived.motes_max" = 11);
    }

    #[test]
    fn only_a_quirk_of_the_library_needs_no_value() {
        let mut game = ilsa("");
        game.rejects("mortal quirk ilsa add Pallor", "--value");
        game.play("mortal quirk ilsa add cough");
        shows!(game, "quirks.0.value" = 2);
    }

    #[test]
    fn a_quirk_is_taken_once() {
        let mut game = ilsa("");
        game.play("mortal quirk ilsa add cough");
        game.refuses("mortal quirk ilsa add COUGH --value 1", "mortal.quirk");
        game.refuses("set ilsa quirks+=cough", "mortal.quirk");
        game.play("mortal quirk ilsa add cough --waive mortal.quirk");
        game.play("set ilsa wits=3");
    }

    #[test]
    fn a_quirk_named_on_a_sheet_is_as_the_library_has_it() {
        let mut game = ilsa("quirks = ['cough', { name = 'Vigil' }]");
        shows!(game, "quirks.0.name" = "Cough", "quirks.0.value" = 2, "derived.motes_max" = 10, "motes" = 10);
        shows!(game, "quirks.1.value" = 3, "quirks.1.taboo" = true);
    }

    #[test]
    fn a_cure_takes_the_motes_that_no_longer_fit() {
        let mut game = ilsa("quirks = [{ name = 'Cough', value = 2 }]");
        game.play("mortal quirk ilsa cure cough");
        shows!(game, "motes" = 8, "quirks" = NONE);
    }
}

mod mortal_taboo {
    use super::*;

    #[test]
    fn a_taboo_gives_motes_at_dawn_and_breaking_it_starts_its_weeks_again() {
        let mut game = ilsa("motes = 0; quirks = [{ name = 'Fast', value = 2, taboo = true }]");
        game.play("next day");
        shows!(game, "motes" = 3, "derived.motes_max" = 8);
        game.play("mortal quirk ilsa break fast");
        game.play("next day");
        shows!(game, "motes" = 4, "quirks.0.matures_in" = 13 * 86_400);
    }

    #[test]
    fn a_taboo_of_the_library_stays_one_at_any_value() {
        let mut game = ilsa("");
        game.play("mortal quirk ilsa add vigil --value 1");
        shows!(game, "quirks.0.value" = 1, "quirks.0.taboo" = true);
    }

    #[test]
    fn a_house_rule_that_lowers_the_limit_blocks_only_the_edits_that_add_to_it() {
        let mut game = ilsa("heroism = 1; quirks = ['Vigil']");
        game.play("house set mortal.taboos_per_heroism=2");
        game.play("set ilsa wits=3");
        game.refuses("set ilsa heroism=0", "mortal.taboo");
    }

    #[test]
    fn taboos_total_at_most_five_for_each_dot_of_heroism() {
        let mut game = ilsa("heroism = 1");
        game.play("mortal quirk ilsa add Fast --value 5 --taboo");
        game.refuses("mortal quirk ilsa add Silence --value 1 --taboo", "mortal.taboo");
    }
}

mod mortal_blood {
    use super::*;

    #[test]
    fn each_lethal_level_gives_her_stamina_in_motes() {
        let mut game = ilsa("motes = 0");
        game.play("mortal bleed ilsa 3");
        shows!(game, "motes" = 6, "wounds.lethal" = 3);
    }
}

mod mortal_commit {
    use super::*;

    #[test]
    fn committed_motes_take_up_room_and_do_not_come_back() {
        let mut game = shaping("salt", "");
        shows!(game, "committed" = NONE);
        game.play("wait 2h");
        game.play("mortal gain ilsa 3");
        shows!(game, "committed.0.spell" = "Salt", "motes" = 5, "derived.motes_max" = 8);
        game.play("mortal release ilsa salt");
        shows!(game, "committed" = NONE, "motes" = 5);
        game.refuses("mortal release ilsa salt", "mortal.commit");
    }
}
