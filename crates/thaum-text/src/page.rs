//! Lines of styled text. All text comes in through [`Ink`], so none of a user's can steer the terminal.

use std::{fmt::Display, ops::Add};

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;
use thaum_core::is_control;

pub const WIDTH: usize = 80;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const NOTE: Style = AnsiColor::Yellow.on_default();
pub const ACCENT: Style = AnsiColor::Cyan.on_default();

/// Text that is safe to print, with its styles.
#[derive(Clone, Default)]
pub struct Ink(String);

pub fn ink(style: Style, text: impl Display) -> Ink {
    let text = text.to_string().replace('\r', "").replace('\t', " ");
    let text = text.replace(|c| c != '\n' && is_control(c), "\u{fffd}");
    let styled = |line: &str| if line.is_empty() { String::new() } else { format!("{style}{line}{style:#}") };
    Ink(text.split('\n').map(styled).collect::<Vec<_>>().join("\n"))
}

impl Ink {
    pub fn width(&self) -> usize {
        display_width(&self.0)
    }

    /// Filled out with spaces to `width`.
    pub fn pad(self, width: usize) -> Self {
        let spaces = " ".repeat(width.saturating_sub(self.width()));
        Self(self.0 + &spaces)
    }

    pub fn joined(parts: impl IntoIterator<Item = Self>, between: &str) -> Self {
        Self(parts.into_iter().map(|part| part.0).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between))
    }
}

impl<T: Display> From<T> for Ink {
    fn from(text: T) -> Self {
        ink(PLAIN, text)
    }
}

impl<T: Into<Ink>> Add<T> for Ink {
    type Output = Self;

    fn add(self, more: T) -> Self {
        Self(self.0 + &more.into().0)
    }
}

/// Output that is being drawn.
#[derive(Default)]
pub struct Page(String);

impl Page {
    pub fn of(draw: impl FnOnce(&mut Self)) -> String {
        let mut page = Self::default();
        draw(&mut page);
        page.0
    }

    /// A paragraph, set in by `indent`.
    pub fn text(&mut self, indent: usize, text: impl Into<Ink>) {
        self.hang(Ink::default().pad(indent), text);
    }

    /// A paragraph that hangs beside `label`, or under a long one.
    pub fn hang(&mut self, label: impl Into<Ink>, text: impl Into<Ink>) {
        let (label, text) = (label.into(), text.into());
        if label.width() > WIDTH / 2 {
            return self.wrap(&Ink::default(), &Ink::default().pad(4), &(label + text));
        }
        self.wrap(&label, &Ink::default().pad(label.width()), &text);
    }

    /// A paragraph with one margin on its `first` line, and another on the `rest`.
    pub fn wrap(&mut self, first: &Ink, rest: &Ink, text: &Ink) {
        let options = textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
        for line in textwrap::wrap(&text.0, options.initial_indent(&first.0).subsequent_indent(&rest.0)) {
            self.0 += line.trim_end();
            self.0.push('\n');
        }
    }

    /// A link under its label. It is never broken, so that it can be clicked.
    pub fn link(&mut self, label: &str, link: &str) {
        self.gap();
        self.text(0, ink(BOLD, label));
        self.picture(link);
    }

    /// Lines as they are.
    pub fn picture(&mut self, lines: &str) {
        self.0 += &(Ink::from(lines).0 + "\n");
    }

    /// One empty line, unless the page is empty or already ends in one.
    pub fn gap(&mut self) {
        if !self.0.is_empty() && !self.0.ends_with("\n\n") {
            self.0.push('\n');
        }
    }

    /// A title with a line across the page.
    pub fn heading(&mut self, title: Ink, line: &str) {
        self.gap();
        let line = line.repeat(WIDTH.saturating_sub(title.width() + 1));
        self.text(0, title + " " + ink(DIM, line));
    }
}
