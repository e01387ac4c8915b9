//! Who holds which token at the live table. A seat holds its sheet's id, so it outlasts a rename, and comes back with a
//! sheet whose removal is undone.

use subtle::ConstantTimeEq;
use thaum_chronicle::{Error, Ledger, StoredSeat};
use thaum_core::Sheet;

use crate::{Failure, Reply, SYSTEMS, Table, Viewer, grammar::Revoke, session::Session};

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

/// `None` while its sheet is gone.
fn seat(StoredSeat { id, player, token }: StoredSeat, ledger: &Ledger) -> Result<Option<Seat>, Failure> {
    let viewer = match player {
        None => Some(Viewer::Gm),
        Some(player) => ledger.sheet_name(player)?.map(Viewer::Player),
    };
    Ok(viewer.map(|viewer| Seat { id, viewer, token }))
}

/// The GM's seat, and then the characters' in the order of their names.
pub(crate) fn seats_in(ledger: &Ledger) -> Result<Vec<Seat>, Failure> {
    let mut seats = Vec::new();
    for stored in ledger.seats()? {
        seats.extend(seat(stored, ledger)?);
    }
    seats.sort_by(|a, b| a.viewer.cmp(&b.viewer));
    Ok(seats)
}

impl Table {
    /// The GM's seat, and then each character's. Whoever has none yet gets one.
    pub fn seats(&mut self) -> Result<Vec<Seat>, Failure> {
        self.chronicle.write(|ledger| {
            let mut played = Vec::new();
            for (id, json) in ledger.sheet_texts()? {
                let sheet = Sheet::from_stored(SYSTEMS, id, &json).ok();
                played.extend(sheet.filter(|sheet| sheet.kind().is_played()));
            }
            played.sort_by(|a, b| a.name().cmp(b.name()));
            let taken = ledger.seats()?;
            for player in [None].into_iter().chain(played.iter().map(|sheet| Some(sheet.id))) {
                if taken.iter().all(|seat| seat.player != player) {
                    ledger.add_seat(player, &secret())?;
                }
            }
            seats_in(ledger)
        })
    }

    /// The seat that has this token. Every token is compared, each in constant time.
    pub fn seat_of(&mut self, token: &str) -> Result<Option<Seat>, Failure> {
        let found = self.chronicle.read(|ledger| {
            let is_it = |seat: &StoredSeat| bool::from(seat.token.as_bytes().ct_eq(token.as_bytes()));
            let mut found: Vec<StoredSeat> = ledger.seats()?.into_iter().filter(is_it).collect();
            found.pop().map_or(Ok(None), |stored| seat(stored, ledger))
        });
        // The seats of a file that has been written over are not this table's.
        if !matches!(found, Ok(Some(_))) && matches!(self.chronicle.check_file(), Err(Error::WrittenOver)) {
            return Err(Error::WrittenOver.into());
        }
        found
    }
}

impl Session<'_> {
    pub fn revoke(&self, revoke: &Revoke) -> Result<Reply, Failure> {
        let sheet = revoke.name.as_ref().map(|name| self.find(name)).transpose()?;
        self.ledger.remove_seat(sheet.as_ref().map(|sheet| sheet.id))?;
        Ok(Reply::Revoked { revoked: sheet.map(|sheet| sheet.name().clone()) })
    }
}
