//! Subjects, and their Withstand.

use super::*;

mod cast_resisted {
    use super::*;

    const FAR: &str = "--range sympathetic --yantra sympathy --potency 5 --link";

    #[test]
    fn each_subject_withstands_alone_with_her_attribute_or_her_rank() {
        assert_eq!(potencies(&mut cabal(""), "sap --on thug --on ben --on ghost --on ada"), json!([0, 1, 1, 3]));
    }

    #[test]
    fn it_is_the_higher_of_two_and_is_effective() {
        let mut game = cabal("");
        assert_eq!(potencies(&mut game, "dazzle --on ben"), json!([1]));
        cast(&mut game, "vigour --on ben --potency 1 --duration scene");
        assert_eq!(potencies(&mut game, "sap --on ben"), json!([0]));
    }

    #[test]
    fn the_willing_withstand_only_with_the_link() {
        let mut game = cabal("");
        assert_eq!(potencies(&mut game, "sap --on thug --willing --withstand 2"), json!([3]));
        assert_eq!(potencies(&mut game, &format!("sap --on thug --willing {FAR} medium")), json!([3]));
    }

    #[test]
    fn what_she_lacks_has_to_be_stated() {
        let mut game = cabal("");
        game.refuses("mage cast ada split --on thug", "cast.resisted");
        assert_eq!(potencies(&mut game, "split --on thug --withstand 1"), json!([2]));
        game.play("set thug traits.durability=2");
        assert_eq!(potencies(&mut game, "split --on thug"), json!([1]));
    }

    #[test]
    fn a_spell_that_names_none_meets_only_what_is_stated() {
        let mut game = cabal("");
        assert_eq!(potencies(&mut game, "vigour --on ghost"), json!([3]));
        assert_eq!(potencies(&mut game, "vigour --on ghost --withstand 2"), json!([1]));
    }

    #[test]
    fn several_ratings_are_the_highest_and_one_for_each_other() {
        let mut game = cabal("");
        assert_eq!(potencies(&mut game, &format!("sap --on thug {FAR} strong")), json!([1]));
        assert_eq!(potencies(&mut game, &format!("sap --on thug --withstand 0 {FAR} weak")), json!([2]));
        assert_eq!(potencies(&mut game, "sap --with dazzle --on thug --on ghost --potency 5"), json!([1, 3]));
        assert_eq!(potencies(&mut game, "sap --with sap --on thug --potency 5"), json!([2]));
    }

    #[test]
    fn the_gms_rating_replaces_the_sheets_and_a_players_guess_does_not() {
        let mut game = cabal("");
        assert_eq!(potencies(&mut game, "sap --on thug --withstand 1"), json!([2]));
        let hers = game.play_as("ada", "mage cast ada sap --on thug --withstand 1 --dice spell=1s");
        assert_eq!(hers["subjects"][0]["outcome"], "withstood");
    }

    #[test]
    fn scale_follows_the_subjects_and_cannot_be_less() {
        let mut game = cabal("");
        assert_eq!(cast(&mut game, "vigour --on thug --on ben")["plan"]["pool"], 4);
        assert_eq!(cast(&mut game, "vigour --on ogre")["plan"]["pool"], 2);
        game.rejects("mage cast ada vigour --on thug --on ben --subjects 1", "--subjects");
        game.rejects("mage cast ada vigour --on ogre --size 6", "--size");
    }

    #[test]
    fn flags_that_make_no_sense_are_bad_input() {
        let mut game = cabal("");
        for flags in ["--willing", "--effect dispel", "--against zap", "--range sympathetic --link weak"] {
            game.rejects(&format!("mage cast ada zap {flags}"), "needs a subject");
        }
        game.rejects("mage cast ada zap --on thug --link weak", "sympathetic");
        game.rejects("mage cast ada zap --on thug --on THUG", "twice");
        game.rejects("mage cast ada zap --on thug --against sap", "dispelling");
    }

    #[test]
    fn the_dead_are_no_subjects() {
        cabal("hurt thug 8 aggravated").refuses("mage cast ada salve --on thug", "health.dead");
    }

    #[test]
    fn a_saved_casting_keeps_its_subjects_until_others_are_named() {
        let mut game = cabal("mage save ada usual zap --on thug --effect 'lethal damage'");
        cast(&mut game, "--as-saved usual");
        cast(&mut game, "--as-saved usual --on ben");
        assert_eq!(game.get("thug.wounds.lethal"), 3);
        assert_eq!(game.get("ben.wounds.lethal"), 3);
    }
}
