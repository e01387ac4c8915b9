//! Who holds which token at the live table.

use subtle::ConstantTimeEq;
use thaum_chronicle::{Key, Ledger, StoredSeat};
use thaum_rules::Sheet;

use crate::{Failure, Reply, Table, Viewer, grammar::Revoke, session::Session};

/// A viewer's place at the live table. It has no `Debug`, so that its token cannot slip into a log.
#[derive(Clone, PartialEq, Eq)]
pub struct Seat {
    /// No secret, and never used twice.
    pub id: i64,
    pub viewer: Viewer,
    pub token: String,
}

/// 256 random bits, in hexadecimal.
pub fn secret() -> String {
    format!("{:032x}{:032x}", rand::random::<u128>(), rand::random::<u128>())
}

fn seat(ledger: &Ledger, StoredSeat { id, player, token }: StoredSeat) -> Result<Option<Seat>, Failure> {
    let viewer = match player {
        None => Some(Viewer::Gm),
        Some(key) => {
            ledger.document::<Sheet>(&Key::sheet(&key.parse()?))?.map(|sheet| Viewer::Player(sheet.name().clone()))
        }
    };
    Ok(viewer.map(|viewer| Seat { id, viewer, token }))
}

impl Table {
    /// The GM's seat, and then each character's. Whoever has none yet gets one.
    pub fn seats(&mut self) -> Result<Vec<Seat>, Failure> {
        self.chronicle.write(|ledger| {
            let (sheets, taken) = (ledger.sheets::<Sheet>()?, ledger.seats()?);
            let played =
                sheets.iter().filter(|sheet| sheet.body.kind().is_played()).map(|sheet| Some(sheet.name().key()));
            for player in [None].into_iter().chain(played) {
                if taken.iter().all(|seat| seat.player.as_deref() != player) {
                    ledger.add_seat(player, &secret())?;
                }
            }
            ledger.seats()?.into_iter().filter_map(|stored| seat(ledger, stored).transpose()).collect()
        })
    }

    /// The seat that has this token. Every token is compared, each in constant time.
    pub fn seat_of(&mut self, token: &str) -> Result<Option<Seat>, Failure> {
        self.chronicle.read(|ledger| {
            let is_it = |seat: &StoredSeat| bool::from(seat.token.as_bytes().ct_eq(token.as_bytes()));
            let mut found: Vec<_> = ledger.seats()?.into_iter().filter(is_it).collect();
            found.pop().map_or(Ok(None), |stored| seat(ledger, stored))
        })
    }
}

impl Session<'_> {
    pub fn revoke(&self, revoke: &Revoke) -> Result<Reply, Failure> {
        let name = revoke.name.as_ref().map(|name| self.find(name)).transpose()?.map(|sheet| sheet.name().clone());
        self.ledger.remove_seat(name.as_ref().map(|name| name.key()))?;
        Ok(Reply::Revoked { revoked: name })
    }
}
