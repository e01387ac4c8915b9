//! Every action, with its command, who may take it, and an example.

use crate::{
    Absorb, AddCondition, Advise, Afflict, Armor, Beat, Buy, Cast, Channel, Choose, Dismiss, Forget, Gather, Harvest,
    Heal, Hubris, Hurt, Interrupt, Inure, Oblation, Obsession, Relinquish, Resist, Resolve, Restore, Revelation,
    Sacrifice, Save, Scour, Sight, Spend, UseAttainment, Willpower,
};

thaum_core::actions! {
    pub(crate) const ALL;
    Cast = ["mage", "cast"] by Player: "mage cast vesper \"arc lash\" --instant --yantra mudra --odds",
    Advise = ["mage", "advise"] by Asker: "mage advise vesper \"arc lash\" --potency 5 --yantra mudra --yantra tool",
    Save = ["mage", "save"] by Player: "mage save vesper quick \"arc lash\" --instant --yantra mudra",
    Forget = ["mage", "forget"] by Player: "mage forget vesper quick",
    Choose = ["mage", "choose"] by Player: "mage choose vesper rampant",
    Dismiss = ["mage", "dismiss"] by Player: "mage dismiss vesper \"arc lash\"",
    Relinquish = ["mage", "relinquish"] by Player: "mage relinquish vesper \"arc lash\" --safe",
    Hubris = ["mage", "hubris"] by Player: "mage hubris vesper --act curse --vice",
    Inure = ["mage", "inure"] by Player: "mage inure vesper \"arc lash\"",
    Afflict = ["mage", "afflict"] by Gm: "mage afflict vesper 2 --for 1d",
    Spend = ["mage", "spend"] by Player: "mage spend vesper 2",
    Gather = ["mage", "gather"] by Player: "mage gather vesper 3",
    Interrupt = ["mage", "interrupt"] by Player: "mage interrupt vesper",
    Restore = ["mage", "restore"] by Player: "mage restore vesper lethal",
    Armor = ["mage", "armor"] by Player: "mage armor vesper forces",
    Sight = ["mage", "sight"] by Player: "mage sight vesper prime mind",
    UseAttainment = ["mage", "attainment"] by Player: "mage attainment vesper --spell-cost 2",
    Oblation = ["mage", "oblation"] by Player: "mage oblation vesper --hallow \"old cistern\"",
    Channel = ["mage", "channel"] by Player: "mage channel vesper 2 --hallow \"old cistern\"",
    Harvest = ["mage", "harvest"] by Player: "mage harvest vesper --hallow \"old cistern\"",
    Absorb = ["mage", "absorb"] by Player: "mage absorb vesper 2",
    Scour = ["mage", "scour"] by Player: "mage scour vesper stamina",
    Sacrifice = ["mage", "sacrifice"] by Player: "mage sacrifice vesper animal",
    Revelation = ["mage", "revelation"] by Gm: "mage revelation vesper 2",
    Resist = ["mage", "resist"] by Player: "mage resist vesper composure --willpower",
    Willpower = ["mage", "willpower"] by Player: "mage willpower vesper 1",
    Hurt = ["mage", "hurt"] by Player: "mage hurt vesper 2 bashing",
    Heal = ["mage", "heal"] by Gm: "mage heal vesper 1 lethal",
    AddCondition = ["mage", "condition"] by Player: "mage condition vesper Shaken",
    Resolve = ["mage", "resolve"] by Player: "mage resolve vesper shaken",
    Obsession = ["mage", "obsession"] by Player: "mage obsession vesper add \"Becoming wiser\"",
    Beat = ["mage", "beat"] by Gm: "mage beat vesper 2 --arcane",
    Buy = ["mage", "buy"] by Player: "mage buy vesper arcanum prime",
}
