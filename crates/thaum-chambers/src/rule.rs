//! The id of every rule of Chambers. Each is explained under `rulebook/`.

thaum_core::rules! {
    CHAMBERS_GRANT = "chambers.grant",
    CHAMBERS_UPGRADE = "chambers.upgrade",
    CHAMBERS_KNOWN = "chambers.known",
    CHAMBERS_COST = "chambers.cost",
    CHAMBERS_REFRESH = "chambers.refresh",
    CHAMBERS_REFILL = "chambers.refill",
    CHAMBERS_LIMIT = "chambers.limit",
    CHAMBERS_INNATE = "chambers.innate",
    CHAMBERS_ATTENTION = "chambers.attention",
    CHAMBERS_FOCUS = "chambers.focus",
    CHAMBERS_CONCENTRATING = "chambers.concentrating",
    CHAMBERS_DISRUPT = "chambers.disrupt",
    CHAMBERS_UNCONSCIOUS = "chambers.unconscious",
    CHAMBERS_DEFAULTS = "chambers.defaults",
    CHAMBERS_CIRCUITS = "chambers.circuits",
    CHAMBERS_ATTUNE = "chambers.attune",
    CHAMBERS_UPCAST = "chambers.upcast",
}
