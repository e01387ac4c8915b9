//! The id of every rule of mortal magic. Each is explained under `rulebook/`.

thaum_core::rules! {
    MORTAL_EDGE = "mortal.edge",
    MORTAL_TREE = "mortal.tree",
    MORTAL_KNOWN = "mortal.known",
    MORTAL_MOTES = "mortal.motes",
    MORTAL_WILLPOWER = "mortal.willpower",
    MORTAL_SHAPING = "mortal.shaping",
    MORTAL_RITUAL = "mortal.ritual",
    MORTAL_BUSY = "mortal.busy",
    MORTAL_INTERRUPT = "mortal.interrupt",
    MORTAL_BOTCH = "mortal.botch",
    MORTAL_BOOK = "mortal.book",
    MORTAL_CAPACITY = "mortal.capacity",
    MORTAL_REGAIN = "mortal.regain",
    MORTAL_QUIRK = "mortal.quirk",
    MORTAL_TABOO = "mortal.taboo",
    MORTAL_BLOOD = "mortal.blood",
    MORTAL_COMMIT = "mortal.commit",
    MORTAL_HEALTH = "mortal.health",
    MORTAL_INCAPACITATED = "mortal.incapacitated",
    MORTAL_HEAL = "mortal.heal",
}
