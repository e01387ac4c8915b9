//! What must hold of every screen, whatever it shows.

use std::{env, fs, path::Path};

use serde_json::json;
use thaum_testing::terminal_language;

use super::Screen;

/// All that she can read, or have read to her.
const WORDS: &str = "
    const labelled = [...document.querySelectorAll('[aria-label], [title], [placeholder]')];
    const labels = labelled.flatMap((it) => [it.ariaLabel, it.title, it.placeholder]);
    return [document.body.innerText, ...labels].join(' ');";

const SPILL: &str = "
    const dialogs = [...document.querySelectorAll('dialog')];
    return Math.max(document.documentElement.scrollWidth - arguments[0], ...dialogs.map((it) => it.scrollWidth - it.clientWidth));";

/// The words that are under 12 px, or that break in the middle.
const UNREADABLE: &str = r"
    const found = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        const holder = text.parentElement;
        if (!text.data.trim() || !holder.checkVisibility() || holder.closest('.unseen, samp, svg, option, textarea')) continue;
        if (parseFloat(getComputedStyle(holder).fontSize) < 11.99) found.push(`small: ${text.data}`);
        if (text.data.includes('://')) continue;
        for (const word of text.data.matchAll(/\p{L}{2,20}/gu)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const lines = [...range.getClientRects()].filter((line) => line.width > 0);
            if (lines.some((line) => line.top - lines[0].top > 4)) found.push(`broken: ${word[0]}`);
        }
    }
    return found;";

const SERIOUS_FAULTS: &str = "
    const done = arguments[0];
    axe.run({ resultTypes: ['violations'] }).then(({ violations }) => done(violations
        .filter((fault) => ['serious', 'critical'].includes(fault.impact))
        .map((fault) => `${fault.id}: ${fault.nodes[0].html}`)));";

/// axe-core, as `scripts/browser-tests` installs it.
fn axe() -> String {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("node_modules/axe-core/axe.min.js");
    fs::read_to_string(file).expect("axe-core is missing: run scripts/browser-tests")
}

impl Screen {
    /// Checks that nothing is wider than the screen, and that it speaks the game's language.
    pub(super) async fn check_at_a_glance(&self) {
        let url = self.client.current_url().await.unwrap();
        let spill = self.client.execute(SPILL, vec![json!(self.width)]).await.unwrap();
        assert!(spill.as_i64().unwrap() <= 0, "{url} is {spill} px too wide");
        assert_eq!(terminal_language(self.run(WORDS).await.as_str().unwrap()), None, "{url}");
    }

    /// What is wrong with the screen as it stands: to axe-core in each theme, and to the eye with text at 100% and
    /// at 200%. If `THAUM_SHOTS` names a folder, a picture of each theme goes there.
    pub async fn audit(&self, name: &str) -> Vec<String> {
        self.check_at_a_glance().await;
        self.run(&axe()).await;
        let mut faults: Vec<String> = Vec::new();
        for theme in ["dark", "light"] {
            self.set_theme(theme).await;
            let serious = self.client.execute_async(SERIOUS_FAULTS, Vec::new()).await.unwrap();
            faults.extend(serious.as_array().unwrap().iter().map(|fault| format!("{name}, {theme}: {fault}")));
            if let Some(folder) = env::var_os("THAUM_SHOTS") {
                self.save_picture(&Path::new(&folder).join(format!("{name}-{}-{theme}.png", self.width))).await;
            }
        }
        for size in ["200%", "100%"] {
            self.run(&format!("document.documentElement.style.fontSize = '{size}'")).await;
            let words = self.run(UNREADABLE).await;
            faults.extend(words.as_array().unwrap().iter().map(|word| format!("{name}, text at {size}: {word}")));
            let spill = self.client.execute(SPILL, vec![json!(self.width)]).await.unwrap();
            if spill.as_i64().unwrap() > 0 {
                faults.push(format!("{name}, text at {size}: {spill} px too wide"));
            }
        }
        faults
    }

    pub async fn set_theme(&self, theme: &str) {
        self.run(&format!("document.documentElement.dataset.theme = '{theme}'")).await;
        self.run("for (const change of document.getAnimations()) change.cancel()").await;
    }

    pub async fn save_picture(&self, file: &Path) {
        fs::write(file, self.client.screenshot().await.unwrap()).unwrap();
    }
}
