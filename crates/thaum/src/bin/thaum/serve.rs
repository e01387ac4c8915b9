//! `serve` and `demo`.

use std::{io::IsTerminal, path::Path};

use serde_json::{Map, json};
use thaum_table::{Command, Failure, Fault, Table, Viewer};
use thaum_text::Page;
use thaum_web::{Listen, Server, terminal_code};

use crate::{output::aside, shell::Shell};

impl Shell {
    pub fn serve(&self, listen: &Listen) -> Result<(), Failure> {
        if !self.chronicle.exists() && self.wants_new_chronicle() {
            Table::create(&self.chronicle)?.execute(&Viewer::Gm, &Command::add_starter())?;
        }
        self.host(&self.chronicle, listen, "Everything is saved as you play. Ctrl-C stops the server.")
    }

    fn wants_new_chronicle(&self) -> bool {
        if self.output.json || !std::io::stdin().is_terminal() {
            return false;
        }
        let question = format!(
            "There is no chronicle at {}. Start one, with our starter library? [Y/n]",
            self.chronicle.display()
        );
        aside(&(Page::of(|page| page.text(0, question)).trim_end().to_owned() + " "));
        let answer = std::io::stdin().lines().next().and_then(Result::ok);
        answer.is_some_and(|answer| matches!(answer.trim().to_lowercase().as_str(), "" | "y" | "yes"))
    }

    pub fn demo(&self, listen: &Listen, keep: bool) -> Result<(), Failure> {
        let no_folder = |error| Fault::Chronicle(format!("No temporary folder can be made: {error}. Try --keep."));
        let folder = (!keep).then(tempfile::tempdir).transpose().map_err(no_folder)?;
        let path = folder.as_ref().map_or_else(|| self.chronicle.clone(), |folder| folder.path().join("demo.thaum"));
        Table::create_sample(&path)?;
        let ending =
            if keep { "`thaum serve` takes it up again." } else { "The sample chronicle is then thrown away." };
        self.host(&path, listen, &format!("Ctrl-C stops the server. {ending}"))
    }

    fn host(&self, chronicle: &Path, listen: &Listen, ending: &str) -> Result<(), Failure> {
        Server::bind(chronicle, listen)?.run(|server| {
            let json = || {
                let players = server.seats().iter().filter_map(|seat| Some((seat.viewer.player()?.key().to_owned(), json!(seat.token))));
                let gm = server.seats().iter().find(|seat| seat.viewer == Viewer::Gm).map(|seat| &seat.token);
                json!({ "ok": true, "url": server.url(), "port": server.port(), "gm_token": gm, "player_tokens": players.collect::<Map<_, _>>() })
            };
            self.output.answer(json, |page| {
                page.text(0, format!("The table is open at {}. Each link is someone's key to it:", server.url()));
                for seat in server.seats() {
                    page.link(seat.viewer.player().map_or("The GM", |name| name.as_str()), &server.join_link(seat));
                    if listen.lan && seat.viewer == Viewer::Gm {
                        page.picture(&terminal_code(&server.join_link(seat)));
                    }
                }
                page.gap();
                page.text(0, whom_it_reaches(listen, server));
                page.text(0, ending);
            });
        })
    }
}

fn whom_it_reaches(listen: &Listen, server: &Server) -> String {
    const CODES: &str = "The GM's screen has a QR code for each player, under More.";
    if listen.public_url.is_some() {
        let warning = if server.url().starts_with("https:") { "" } else { " That address is not encrypted." };
        format!("Point the proxy or tunnel at http://127.0.0.1:{}.{warning} {CODES}", server.port())
    } else if listen.lan {
        format!("{CODES} If phones do not get in, pick another network there, or with --address.")
    } else {
        "Only this computer can join. Add --lan for phones, or --public-url behind a proxy or a tunnel.".into()
    }
}
