//! Files to save.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use maud::{Markup, html};
use serde::{Deserialize, Serialize};
use serde_json::json;
use thaum_core::{Keyword, SheetId};
use thaum_table::{
    Command, Failure, Reply, Snapshot,
    grammar::{LibraryArgs, Recap},
};

use crate::{
    forms::{Fields, link},
    server::{PageRejection, PageSession},
};

/// The part of a link that holds a [`Download`], as JSON.
const FILE: &str = "file";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Download {
    Sheet(SheetId),
    Library,
    Recap,
    RecapWithSecrets,
    Chapter { number: usize, secrets: bool },
    Export,
}

impl Download {
    pub fn button(self, label: &str) -> Markup {
        html! { a.button href=(link("download", [(FILE, json!(self).to_string().as_str())])) { (label) } }
    }

    /// The name of its file, without the ending.
    fn stem(self) -> &'static str {
        match self {
            Self::Sheet(_) => "sheet",
            Self::Library => "library",
            Self::Recap | Self::RecapWithSecrets | Self::Chapter { .. } => "recap",
            Self::Export => "chronicle",
        }
    }

    fn command(self, snapshot: &mut Snapshot) -> Result<Command, Failure> {
        Ok(match self {
            Self::Sheet(sheet) => Command::Sheet { name: snapshot.sheet_by_id(sheet)?.name, toml: true },
            Self::Library => Command::Library(LibraryArgs { csv: true, ..LibraryArgs::default() }),
            Self::Recap => Command::Recap(Recap::default()),
            Self::RecapWithSecrets => Command::Recap(Recap { secrets: true, ..Recap::default() }),
            Self::Chapter { number, secrets } => Command::Recap(Recap { chapter: Some(number), secrets }),
            Self::Export => Command::Export,
        })
    }
}

/// `text` as a file to save. The name is always one of our own, so no user's text is in a header.
pub fn attachment(name: &str, kind: &str, text: String) -> Response {
    let headers = [
        (header::CONTENT_TYPE, format!("{kind}; charset=utf-8")),
        (header::CONTENT_DISPOSITION, format!("attachment; filename={name}")),
    ];
    (headers, text).into_response()
}

pub async fn send(PageSession { app, seat, .. }: PageSession, query: Fields) -> Result<Response, PageRejection> {
    let no_file = || Failure::bad_input("There is no such file. Go back, and use one of the buttons.");
    let download: Download = serde_json::from_str(query.get(FILE).unwrap_or_default()).map_err(|_| no_file())?;
    let ask = move |snapshot: &mut Snapshot| {
        let command = download.command(snapshot)?;
        snapshot.ask(&command)
    };
    match app.read_for(&seat.clone(), move |table| table.snapshot(&seat.viewer, ask)).await? {
        Reply::Text { format, text } => {
            Ok(attachment(&format!("{}.{}", download.stem(), format.id()), "text/plain", text))
        }
        _ => Err(no_file().into()),
    }
}
