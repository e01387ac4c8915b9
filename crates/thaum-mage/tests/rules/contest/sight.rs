//! An open Mage Sight.

use super::*;

mod sight_active {
    use super::*;

    #[test]
    fn it_takes_two_dice_unless_the_roll_is_about_what_she_sees() {
        let mut game = game(&["mage sight wren death matter"]);
        assert_eq!(pools(&mut game, "roll wits+occult --as wren --dice 0s"), [3]);
        assert_eq!(pools(&mut game, "roll wits+occult --as wren --magical --dice 0s"), [5]);
        game.play("mage sight wren --off");
        assert_eq!(pools(&mut game, "roll wits+occult --as wren --dice 0s"), [5]);
    }

    #[test]
    fn it_takes_two_dice_from_an_attack() {
        let mut game = game(&[]);
        let unhindered = pools(&mut game, "attack wren thug --dice 0s")[0];
        game.play("mage sight wren death");
        assert_eq!(pools(&mut game, "attack wren thug --dice 0s"), [unhindered - 2]);
    }

    #[test]
    fn what_she_has_paid_for_is_free_again_in_that_scene() {
        let mut game = game(&["mage sight wren --off", "mage sight wren prime death", "mage sight wren --off"]);
        assert_eq!(game.get("wren.sight"), json!([]));
        game.play("mage sight wren prime");
        assert_eq!([game.get("wren.mana"), game.get("wren.willpower")], [11, 5]);
        game.play("mage sight wren --off");
        game.play("next scene");
        game.play("mage sight wren prime");
        assert_eq!(game.get("wren.mana"), 10);
    }

    #[test]
    fn it_either_opens_or_closes() {
        let mut game = game(&[]);
        game.rejects("mage sight wren", "--off");
        game.rejects("mage sight wren death --off", "--off");
    }
}
