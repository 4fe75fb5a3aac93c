//! How far a pupil has got with a set of puzzles, and the one line of text in which that reaches their teacher.
//!
//! `gabata-report-1 (Abebe) 539s1-540h2-7x0/k3qf` has each puzzle's number, a letter and its tries, and then a checksum.

use std::fmt;
use std::str::FromStr;

use crate::game::{Named, Puzzle, named_enum, player_name};
use crate::notation::{fingerprint, number, tidy};

const TITLE: &str = "gabata-report";
const VERSION: u32 = 1;
/// Unsolved and then solved, each by the help that was given.
const LETTERS: [[char; 3]; 2] = [['x', 'y', 'z'], ['s', 'h', 'a']];
const CHECK_DIGITS: usize = 4;
/// A line may have been wrapped over this many more.
const MOST_WRAPS: usize = 40;

named_enum!(
    /// The most that was given.
    #[derive(Default, PartialOrd, Ord)]
    PuzzleHelp { #[default] None = "none", Hint = "hint", Solution = "solution" }
);

/// Once a puzzle is solved, this changes no more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub solved: bool,
    pub tries: u32,
    pub help: PuzzleHelp,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SetReport {
    /// Empty unless the pupil has given it.
    pub name: String,
    /// By each puzzle's number, in the set's order.
    pub efforts: Vec<(u16, Effort)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportError {
    Damaged,
    TooNew,
}

/// A line of pasted text that is a report, or looks like what is left of one.
pub struct PastedLine {
    /// From 1.
    pub number: usize,
    pub text: String,
    pub report: Result<SetReport, ReportError>,
}

impl SetReport {
    pub fn new(set: &[Puzzle]) -> SetReport {
        let efforts = set.iter().filter_map(|puzzle| Some((puzzle.number?, Effort::default()))).collect();
        SetReport { name: String::new(), efforts }
    }

    pub fn effort(&self, puzzle: &Puzzle) -> Effort {
        let own = self.efforts.iter().find(|(number, _)| Some(*number) == puzzle.number);
        own.map(|(_, effort)| *effort).unwrap_or_default()
    }

    /// The puzzle's, if it is in the set and still unsolved.
    pub fn open_effort(&mut self, puzzle: &Puzzle) -> Option<&mut Effort> {
        let own = self.efforts.iter_mut().find(|(number, effort)| Some(*number) == puzzle.number && !effort.solved);
        own.map(|(_, effort)| effort)
    }

    pub fn solved(&self) -> usize {
        self.efforts.iter().filter(|(_, effort)| effort.solved).count()
    }

    /// Every report among other words, as a chat or a spreadsheet leaves them.
    pub fn find_all(pasted: &str) -> Vec<PastedLine> {
        let lines: Vec<_> =
            pasted.split_inclusive(['\n', '\r']).filter(|line| *line != "\n" || !pasted.contains("\r\n")).collect();
        let (mut found, mut covered) = (Vec::new(), 0);
        for (nth, line) in lines.iter().enumerate() {
            let mut add = |report| found.push(PastedLine { number: nth + 1, text: line.trim().into(), report });
            let starts = titles_in(line);
            if starts.is_empty() && nth >= covered && has_results(line) {
                add(Err(ReportError::Damaged));
            }
            for start in starts {
                let more =
                    lines[nth + 1..].iter().take(MOST_WRAPS).take_while(|next| titles_in(next).is_empty()).count();
                let with_more =
                    |more: usize| (more, [&line[start..], &lines[nth + 1..][..more].concat()].concat().parse());
                let (more, report) =
                    (0..=more).map(with_more).find(|(_, read)| read.is_ok()).unwrap_or_else(|| with_more(0));
                covered = nth + 1 + more;
                add(report);
            }
        }
        found
    }

    fn results(&self) -> String {
        let one = |(number, it): &(u16, Effort)| {
            format!("{number}{}{}", LETTERS[usize::from(it.solved)][it.help as usize], it.tries)
        };
        Vec::from_iter(self.efforts.iter().map(one)).join("-")
    }

    /// Of the name it takes only the letters and digits, because chats and spreadsheets change the rest.
    fn checksum(&self) -> String {
        let letters = String::from_iter(self.name.to_lowercase().chars().filter(|it| it.is_alphanumeric()));
        format!("{:04x}", fingerprint(&(letters + " " + &self.results())) & 0xffff)
    }
}

/// Where each title begins, in any letter case and with any kind of dash.
fn titles_in(line: &str) -> Vec<usize> {
    let starts = line.char_indices().filter(|(_, letter)| letter.eq_ignore_ascii_case(&'g')).map(|(at, _)| at);
    starts.filter(|&at| tidy(&String::from_iter(line[at..].chars().take(TITLE.len() + 2))).starts_with(TITLE)).collect()
}

/// Whether it has two results in a row, or one and a checksum, or the start of a title.
fn has_results(line: &str) -> bool {
    let line = tidy(line);
    let is_result = |word: &str| effort(word.trim_start_matches(|it: char| !it.is_ascii_digit())).is_some();
    line.split([' ', ',']).any(|word| word.rsplit(['-', '/']).skip(1).any(is_result)) || line.contains(&TITLE[..8])
}

fn effort(word: &str) -> Option<(u16, Effort)> {
    let at = word.find(|it: char| it.is_ascii_alphabetic())?;
    let letter = LETTERS.as_flattened().iter().position(|it| word[at..].starts_with(*it))?;
    let effort = Effort { solved: letter >= 3, tries: number(&word[at + 1..])?, help: PuzzleHelp::ALL[letter % 3] };
    Some((number(&word[..at])?, effort))
}

impl fmt::Display for SetReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name.replace('(', "[").replace(')', "]");
        write!(f, "{TITLE}-{VERSION} ({name}) {}/{}", self.results(), self.checksum())
    }
}

/// Whatever follows the checksum is passed over.
impl FromStr for SetReport {
    type Err = ReportError;

    fn from_str(text: &str) -> Result<SetReport, ReportError> {
        let bare = |text: &str| tidy(text).replace([' ', ',', ';', '>'], "");
        let (title, rest) = text.split_once('(').unwrap_or((text, ""));
        let version = bare(title).strip_prefix(TITLE).and_then(|it| number::<u32>(it.strip_prefix('-')?));
        if version.is_some_and(|version| version > VERSION) {
            return Err(ReportError::TooNew);
        }
        let read = || {
            let (name, rest) = rest.split_once(')').filter(|_| version == Some(VERSION))?;
            let (rest, name) = (bare(rest), player_name(&name.replace("\n>", " ").replace(['\t', '\r', '\n'], " ")));
            let (results, checksum) = rest.split_once('/')?;
            let report = SetReport { name, efforts: results.split('-').map(effort).collect::<Option<_>>()? };
            (checksum.get(..CHECK_DIGITS)? == report.checksum()).then_some(report)
        };
        read().ok_or(ReportError::Damaged)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../../tests/samples/report-1.txt").trim_ascii();

    fn read(pasted: &str) -> Vec<(usize, Result<SetReport, ReportError>)> {
        SetReport::find_all(pasted).into_iter().map(|line| (line.number, line.report)).collect()
    }

    #[test]
    fn the_sample_opens_whole_and_is_written_as_it_was() {
        let report: SetReport = SAMPLE.parse().unwrap();
        assert_eq!((&*report.name, report.solved(), report.to_string()), ("Zoë O'Neill", 3, SAMPLE.into()));
        assert_eq!(report.efforts[4], (7, Effort { solved: false, tries: 12, help: PuzzleHelp::Hint }));
    }

    #[test]
    fn the_mess_around_a_line_and_in_it_changes_nothing() {
        let efforts = SAMPLE.parse::<SetReport>().unwrap().efforts;
        for messy in [
            format!("\u{FEFF}[10:32, 02/01/2027] Mum (work): here it is {SAMPLE}. Thanks!"),
            format!("02/01/2027;\"{SAMPLE}\";7B"),
            SAMPLE.to_uppercase().replace('-', "–").replace('\'', "’").replace(' ', "\u{A0}"),
            SAMPLE.replace(' ', "\t"),
            SAMPLE.replace(") ", "),"),
            SAMPLE.replace(' ', "\r\n> ").replace("2-", "2-\r\n> "),
        ] {
            let found = read(&format!("{messy}\r\n\r\nSee you on 3-4 May, 10h30.\r\n"));
            assert_eq!(
                Vec::from_iter(found.into_iter().map(|(_, it)| it.map(|it| it.efforts))),
                [Ok(efforts.clone())],
                "{messy}"
            );
        }
        assert_eq!(read(&format!("{SAMPLE},{SAMPLE}")).iter().filter(|(_, it)| it.is_ok()).count(), 2);
    }

    #[test]
    fn a_damaged_line_is_named_and_its_neighbours_are_read() {
        let ends = SAMPLE.char_indices().map(|(at, _)| at);
        let cuts = ends.clone().skip(8).map(|at| &SAMPLE[..at]).chain(ends.skip(1).take(55).map(|at| &SAMPLE[at..]));
        let changes = [("540h2", "540s1"), ("Zoë", "Zed"), ("-7y12", "")].map(|(from, to)| SAMPLE.replace(from, to));
        for damaged in cuts.chain(changes.iter().map(String::as_str)) {
            let found = read(&format!("{SAMPLE}\r\n{damaged}\r\n{SAMPLE}"));
            assert_eq!(
                Vec::from_iter(found.iter().map(|(line, it)| (*line, it.is_ok()))),
                [(1, true), (2, false), (3, true)],
                "{damaged}"
            );
        }
        assert_eq!(read(&SAMPLE.replace("report-1", "report-2")), [(1, Err(ReportError::TooNew))]);
    }

    #[test]
    fn any_name_comes_back_with_its_letters() {
        for name in ["", "=1+1", "ወልደ (ማርያም)", "a/b > c", "İ 😀"] {
            let report = SetReport { name: name.into(), ..SAMPLE.parse().unwrap() };
            assert_eq!(report.to_string().parse::<SetReport>().unwrap().checksum(), report.checksum());
        }
    }
}
