//! The arguments of `odds`.

use clap::Args;
use thaum_core::dice::{Expression, Manner};

#[derive(Clone, Debug, PartialEq, Args)]
#[command(mut_arg("pool", |pool| pool.help(POOL_HELP)))]
pub struct OddsArgs {
    #[command(flatten)]
    pub pool: Expression,
    #[command(flatten)]
    pub manner: Manner,
}

const POOL_HELP: &str = "A pool, such as 6 or 4cod9, a range, such as 1..30, or a sum, such as 2d6+3";
