//! One file with a device's games and progress: a title, each entry as it is stored, and a last line.

use std::fmt;

use super::lines::{self, BadLine, Flaw, Line};
use super::{Progress, Save, progress, save};
use crate::notation::{has_lost_bytes, has_record_title, number, tidy};

const TITLE: &str = "gabata-backup";
/// Shows that nothing was cut off.
const END: &str = "gabata-end";
/// More than a browser could store in one entry. It bounds the memory that a file takes.
const MOST_LINES: usize = 500_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    pub progress: Progress,
    pub games: Vec<Save>,
}

/// A file with something wrong in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BackupError {
    /// The first line that cannot be read; none if the title or the last line is missing.
    pub line: Option<BadLine>,
    /// All that can be read.
    pub rest: Backup,
}

impl Backup {
    /// Twice what a browser's storage could fill, even as UTF-16.
    pub const MOST_BYTES: usize = 20_000_000;

    /// Every backup in the text, as one. None if the text is not meant for a backup.
    pub fn find_in(text: &str) -> Option<Result<Backup, BackupError>> {
        // Some other large file is turned away sooner like this than line by line.
        if !tidy(text).contains("gabata-") {
            return None;
        }
        let (mut lines, mut reader) = (lines::split(text).peekable(), Reader::default());
        let is_title = |line: &Line| line.words().0.starts_with("gabata-");
        while let Some(line) = lines.next() {
            match version_in(line) {
                // What follows is a record's, whose players may be called anything.
                _ if !reader.has_begun && has_record_title(&tidy(line.text)) => return None,
                Some(1) => {
                    reader.has_begun = true;
                    while let Some(title) = lines.next_if(|line| ![END, TITLE].contains(&&*line.words().0)) {
                        let body = std::iter::from_fn(|| lines.next_if(|line| !is_title(line)));
                        if let Err(line) = reader.read_entry(title, &body.take(MOST_LINES).collect::<Vec<_>>()) {
                            reader.refuse(line);
                        }
                    }
                    reader.is_cut |= lines.next_if(|line| line.words().0 == END).is_none();
                }
                Some(version) => reader.refuse(line.bad(if version > 1 { Flaw::TooNew } else { Flaw::Damaged })),
                // Without its title or its line breaks, it must not open as just one of its games.
                None => reader.is_cut |= is_part(line),
            }
        }
        let Reader { backup, first_bad_line, is_cut, has_begun } = reader;
        if first_bad_line.is_none() && !is_cut {
            return has_begun.then_some(Ok(backup));
        }
        // The line at which a file is cut is not at fault.
        let line = first_bad_line.filter(|line| !is_cut || line.flaw == Flaw::TooNew);
        Some(Err(BackupError { line, rest: backup }))
    }
}

#[derive(Default)]
struct Reader {
    backup: Backup,
    first_bad_line: Option<BadLine>,
    is_cut: bool,
    has_begun: bool,
}

impl Reader {
    fn read_entry(&mut self, title: Line, lines: &[Line]) -> Result<(), BadLine> {
        // A name can lose a letter and still be read.
        if let Some(line) = lines.iter().find(|line| has_lost_bytes(line.text)) {
            self.refuse(line.bad(Flaw::NotUtf8));
        }
        if title.words().0 == progress::FORMAT.title {
            for item in progress::FORMAT.read_lines(title, lines)?.items() {
                match item.parse() {
                    Ok(fact) => self.backup.progress.add(fact),
                    Err(line) => self.refuse(line),
                }
            }
        } else {
            self.backup.games.push(Save::read(&save::FORMAT.read_lines(title, lines)?)?);
        }
        Ok(())
    }

    fn refuse(&mut self, line: BadLine) {
        self.first_bad_line.get_or_insert(line);
    }
}

/// The version, if the line ends with the title. A message may have words before it.
fn version_in(line: Line) -> Option<u32> {
    let (first, rest) = line.words();
    let (words, version) = rest.rsplit_once(' ').unwrap_or((&first, &rest));
    number(version).filter(|_| words.ends_with(TITLE))
}

fn is_part(line: Line) -> bool {
    let (first, rest) = line.words();
    let mut words = rest.split(' ').chain([&*first]);
    words.any(|word| [END, progress::FORMAT.title].contains(&word)) || first == TITLE && rest.is_empty()
}

impl fmt::Display for Backup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{TITLE} 1\n\n{}", self.progress)?;
        self.games.iter().try_for_each(|save| writeln!(f, "{save}"))?;
        writeln!(f, "{END}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Backup {
        let progress = include_str!("../../tests/samples/progress-3.txt").parse().unwrap();
        let text = include_str!("../../tests/samples/save-5.txt").replace("Abebe", "Abebe – K");
        Backup { progress, games: vec![text.parse().unwrap()] }
    }

    #[test]
    fn it_reads_the_same_however_it_was_saved_or_mailed() {
        let text = sample().to_string();
        let mut wrapped = String::new();
        for line in text.lines() {
            let (start, rest) = line.split_at(line.len().min(40));
            wrapped.extend([start, "\n", rest, "\n"]);
        }
        for variant in [
            text.clone(),
            format!("\u{FEFF}{}", text.replace('\n', " \r\n\r\n")),
            text.replace(' ', "\u{A0}"),
            text.replace("  ", "\t"),
            text.replace('"', "”"),
            text.replace('\n', "\n> "),
            text.chars().flat_map(|c| [c, '\0']).collect(),
            format!("My games: {text}\n-- \nZoë"),
            wrapped,
        ] {
            assert_eq!(Backup::find_in(&variant), Some(Ok(sample())), "{variant}");
        }
    }

    #[test]
    fn one_that_is_cut_short_anywhere_is_refused_and_blames_no_line() {
        let text = sample().to_string();
        for (length, _) in text.trim_end().char_indices().skip(TITLE.len()) {
            assert_eq!(Backup::find_in(&text[..length]).unwrap().unwrap_err().line, None, "{length}");
        }
    }
}
