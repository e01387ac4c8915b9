//! Who asks for a seat. The invitation lets anyone begin a character, and her own token lets her go on with it. Neither
//! gives more than the rules and the library, until the GM admits her.

use subtle::ConstantTimeEq;
use thaum_chronicle::{Applicant, Application, Ledger, Stage};
use thaum_core::{Canon, SheetKind};

use super::{seats_in, secret};
use crate::{Failure, Seat, Snapshot, Table, Viewer};

/// The most characters that players may be making at once.
const MOST_APPLICANTS: usize = 24;
/// The most bytes in the inputs of one of them.
const MOST_BYTES: usize = 16_000;

/// What the token of someone who began a character is good for now.
pub enum Claim {
    Making(Applicant),
    Seated(Seat),
}

fn is_same(token: &str, other: &str) -> bool {
    token.as_bytes().ct_eq(other.as_bytes()).into()
}

/// `None` once the seat that she was given has been revoked. While her sheet is gone, she has her draft again.
fn claim(mut applicant: Applicant, ledger: &Ledger) -> Result<Option<Claim>, Failure> {
    if let Stage::Admitted { seat: id } = applicant.application.stage {
        if let Some(seat) = seats_in(ledger)?.into_iter().find(|seat| seat.id == id) {
            return Ok(Some(Claim::Seated(seat)));
        }
        if ledger.seats()?.iter().all(|seat| seat.id != id) {
            return Ok(None);
        }
        applicant.application.stage = Stage::Making;
    }
    Ok(Some(Claim::Making(applicant)))
}

/// The character with this id, while she is still being made.
pub(crate) fn open_application(id: i64, ledger: &Ledger) -> Result<Application, Failure> {
    let applicant = ledger.applicants()?.into_iter().find(|applicant| applicant.id == id);
    match applicant.map(|applicant| claim(applicant, ledger)).transpose()?.flatten() {
        Some(Claim::Making(applicant)) => Ok(applicant.application),
        _ => Err(Failure::bad_input("This character has been admitted or discarded. Go back to the table.")),
    }
}

fn add(kind: SheetKind, stage: Stage, ledger: &Ledger) -> Result<Applicant, Failure> {
    if !kind.is_played() {
        return Err(Failure::bad_input("Nobody plays that kind of character. Pick another."));
    }
    let application = Application { kind: kind.id().into(), inputs: Vec::new(), revision: 0, stage, word: "".into() };
    let token = secret();
    Ok(Applicant { id: ledger.add_applicant(&token, &application)?, token, application })
}

impl Table {
    /// For the GM: the invitation's token. It is made if there is none, or if she wants it `replaced`.
    pub fn invitation(&mut self, viewer: &Viewer, replaced: bool) -> Result<String, Failure> {
        viewer.permit_gm()?;
        self.chronicle.write(|ledger| {
            if let Some(token) = ledger.invitation()?.filter(|_| !replaced) {
                return Ok(token);
            }
            let token = secret();
            ledger.set_invitation(&token)?;
            Ok(token)
        })
    }

    pub fn is_invitation(&mut self, token: &str) -> Result<bool, Failure> {
        self.chronicle.read(|ledger| Ok(ledger.invitation()?.is_some_and(|ours| is_same(&ours, token))))
    }

    /// Begins a character for someone who holds the invitation.
    pub fn apply(&mut self, kind: SheetKind) -> Result<Applicant, Failure> {
        self.chronicle.write(|ledger| {
            let is_open = |it: &&Applicant| matches!(it.application.stage, Stage::Making | Stage::Waiting);
            if ledger.applicants()?.iter().filter(is_open).count() >= MOST_APPLICANTS {
                return Err(Failure::bad_input(format!(
                    "{MOST_APPLICANTS} characters are being made already. Ask the GM to discard some."
                )));
            }
            add(kind, Stage::Making, ledger)
        })
    }

    /// For the GM: begins a character of her own making.
    pub fn begin_making(&mut self, viewer: &Viewer, kind: SheetKind) -> Result<Applicant, Failure> {
        viewer.permit_gm()?;
        self.chronicle.write(|ledger| add(kind, Stage::TheGms, ledger))
    }

    /// Every token is compared, each in constant time.
    pub fn claim_of(&mut self, token: &str) -> Result<Option<Claim>, Failure> {
        self.chronicle.read(|ledger| {
            let mut found = ledger.applicants()?;
            found.retain(|applicant| is_same(&applicant.token, token));
            found.pop().map_or(Ok(None), |applicant| claim(applicant, ledger))
        })
    }

    /// The rules and the library, which are all that someone with no seat makes her character from.
    pub fn canon(&mut self) -> Result<Canon, Failure> {
        self.snapshot(&Viewer::Gm, |snapshot| snapshot.canon())
    }

    /// Changes a character in the making, for whoever has shown that she may.
    pub fn amend(&mut self, id: i64, change: impl FnOnce(&mut Application)) -> Result<Application, Failure> {
        self.chronicle.write(|ledger| {
            let before = open_application(id, ledger)?;
            let mut after = before.clone();
            change(&mut after);
            let bytes: usize = after.inputs.iter().map(|(name, value)| name.len() + value.len()).sum();
            if bytes > MOST_BYTES || after.word.len() > MOST_BYTES {
                return Err(Failure::bad_input("This is too much text to keep. Shorten it."));
            }
            after.revision += u64::from(after.inputs != before.inputs);
            ledger.store_application(id, &after)?;
            Ok(after)
        })
    }

    /// Drops a character in the making, for whoever has shown that she may.
    pub fn discard(&mut self, id: i64) -> Result<(), Failure> {
        self.chronicle.write(|ledger| {
            open_application(id, ledger)?;
            Ok(ledger.remove_applicant(id)?)
        })
    }
}

impl Snapshot<'_, '_> {
    /// For the GM: the characters in the making, with their ids, the oldest first.
    pub fn applications(&self) -> Result<Vec<(i64, Application)>, Failure> {
        self.viewer().permit_gm()?;
        let mut all = self.session.ledger.applicants()?;
        all.retain(|applicant| !matches!(applicant.application.stage, Stage::Admitted { .. }));
        Ok(all.into_iter().map(|applicant| (applicant.id, applicant.application)).collect())
    }

    /// For the GM: one of them.
    pub fn application(&self, id: i64) -> Result<Application, Failure> {
        self.viewer().permit_gm()?;
        open_application(id, self.session.ledger)
    }
}
