//! Splits what was typed into the parts that are added up, and the words that say how to roll.

/// What stands between one `+` or `-` and the next.
pub(super) struct Part {
    pub is_subtracted: bool,
    pub text: String,
}

/// A word that follows some dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// The lowest face that earns another die, if any does.
    Again(Option<u32>),
    Rote,
    Target(u32),
    Advantage,
    Disadvantage,
}

pub(super) struct Typed {
    pub parts: Vec<Part>,
    pub words: Vec<Word>,
}

impl Typed {
    pub fn read(text: &str) -> Self {
        let mut text = text.replace('−', "-");
        for again in ["8", "9", "10", "no"] {
            let hyphenated = format!("{again}-again");
            while let Some(start) = text.to_ascii_lowercase().find(&hyphenated) {
                text.remove(start + again.len());
            }
        }
        let mut typed = Self { parts: Vec::new(), words: Vec::new() };
        for added in text.split('+') {
            for (place, piece) in added.split('-').enumerate() {
                if place > 0 || !piece.trim().is_empty() {
                    typed.push(piece, place > 0);
                }
            }
        }
        typed
    }

    fn push(&mut self, piece: &str, is_subtracted: bool) {
        let mut own = Vec::new();
        for text in piece.split_whitespace() {
            match Word::read(&text.to_lowercase()) {
                Some(word) if !own.is_empty() => self.words.push(word),
                _ => own.push(text),
            }
        }
        self.parts.push(Part { is_subtracted, text: own.join(" ") });
    }

    /// Its part, if it has only one, and that is not taken away.
    pub fn alone(&self) -> Option<&Part> {
        match &self.parts[..] {
            [part] if !part.is_subtracted => Some(part),
            _ => None,
        }
    }
}

impl Word {
    fn read(text: &str) -> Option<Self> {
        Some(match text {
            "rote" => Self::Rote,
            "adv" | "advantage" => Self::Advantage,
            "dis" | "disadvantage" => Self::Disadvantage,
            "noagain" => Self::Again(None),
            _ => match text.strip_suffix("again").or(text.strip_prefix("ie")) {
                Some(face) => Self::Again(Some(number(face)?)),
                None => Self::Target(number(text.strip_prefix('t')?)?),
            },
        })
    }
}

/// A number that is only digits. One that is too large for any use is cut down.
pub(super) fn number(text: &str) -> Option<u32> {
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| text.parse().unwrap_or(u32::MAX))
}

/// Reads a part from left to right, in any case, past its spaces.
pub(super) struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    pub fn of(part: &'a Part) -> Self {
        Self(&part.text)
    }

    /// Passes `text`, if that comes next.
    pub fn take(&mut self, text: &str) -> bool {
        let is_next = self.0.get(..text.len()).is_some_and(|next| next.eq_ignore_ascii_case(text));
        if is_next {
            self.0 = self.0[text.len()..].trim_start();
        }
        is_next
    }

    pub fn number(&mut self) -> Option<u32> {
        let (digits, rest) = self.0.split_at(self.0.bytes().take_while(u8::is_ascii_digit).count());
        self.0 = rest.trim_start();
        number(digits)
    }

    pub fn is_done(&self) -> bool {
        self.0.is_empty()
    }
}
