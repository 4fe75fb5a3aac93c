//! One file with a device's games and progress: a title, each entry as it is stored, and a last line.

use std::fmt;

use super::fields::{self, Field};
use super::{Progress, Save, SaveError, progress};
use crate::notation::{has_lost_bytes, number};

const TITLE: &str = "gabata-backup";
/// Shows that nothing was cut off.
const END: &str = "gabata-end";

pub struct Backup {
    pub progress: Progress,
    pub games: Vec<Save>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    Entry(SaveError),
    NotUtf8,
}

impl Backup {
    /// Twice what a browser's storage could fill, even as UTF-16.
    pub const MOST_BYTES: usize = 20_000_000;

    /// None if the text is not meant for one. A file with any fault gives nothing.
    pub fn find_in(text: &str) -> Option<Result<Backup, BackupError>> {
        let fields = fields::split(text);
        let Some((title, version)) = fields.iter().enumerate().find_map(|(at, field)| Some((at, version_in(field)?)))
        else {
            // Without its title or its line breaks, it must not open as just one of its games.
            let is_part = |field: &Field| {
                let mut words = field.value.split(' ').chain([&*field.name]);
                words.any(|word| [END, progress::TITLE].contains(&word))
                    || field.name == TITLE && field.value.is_empty()
            };
            return fields.iter().any(is_part).then_some(Err(BackupError::Entry(SaveError::Damaged)));
        };
        let end = fields[title..].iter().position(|field| field.name == END).map(|length| title + length);
        let body = &fields[title + 1..end.unwrap_or(fields.len()).max(title + 1)];
        Some(match (version, end) {
            (2.., _) => Err(BackupError::Entry(SaveError::TooNew)),
            _ if body.iter().any(|field| has_lost_bytes(&field.name) || has_lost_bytes(&field.value)) => {
                Err(BackupError::NotUtf8)
            }
            (1, Some(_)) => Backup::of_entries(body).map_err(BackupError::Entry),
            _ => Err(BackupError::Entry(SaveError::Damaged)),
        })
    }

    fn of_entries(body: &[Field]) -> Result<Backup, SaveError> {
        let mut entries = body.chunk_by(|_, next| !next.is_title());
        let progress = Progress::read(entries.next().ok_or(SaveError::Damaged)?)?;
        Ok(Backup { progress, games: entries.map(Save::read).collect::<Result<_, _>>()? })
    }
}

/// The version, if the line ends with the title. A message may have words before it.
fn version_in(field: &Field) -> Option<u32> {
    let (words, version) = field.value.rsplit_once(' ').unwrap_or((&field.name, &field.value));
    words.ends_with(TITLE).then(|| number(version))?
}

impl fmt::Display for Backup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{TITLE} 1\n\n{}", self.progress)?;
        self.games.iter().try_for_each(|save| writeln!(f, "{save}"))?;
        writeln!(f, "{END}")
    }
}
