//! The part of the table that is worth keeping, as a file. `docs/formats.md` describes it.

use std::io::{self, BufReader, BufWriter, Read, Write};

use crc::{CRC_32_ISO_HDLC, Crc};

use super::table::{Key, Table};
use super::{Cost, Finding, QuietRange};
use crate::rules::Variant;

const FORMAT: &str = "gabata-checkpoint";
const VERSION: u8 = 2;
/// Anything smaller is proved again in a moment.
const LEAST_WORK: u32 = 500;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// A board, a word for the rest of the key and the quiet range, two costs and the work.
type Words = [u32; 10];

#[derive(Debug, thiserror::Error)]
pub enum CheckpointError {
    #[error("it is not a {FORMAT} for {0}")]
    OtherKind(Variant),
    #[error("it is damaged")]
    Damaged,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Writes the table, and whatever `earlier` knows that the table does not.
pub fn write(
    file: impl Write,
    earlier: Option<impl Read>,
    rules: Variant,
    nodes: u64,
    table: &Table,
) -> Result<(), CheckpointError> {
    let mut file = BufWriter::new(file);
    writeln!(file, "{FORMAT} {VERSION} {rules}")?;
    if let Some(earlier) = earlier {
        read(earlier, rules, |key, old| {
            let worth = |finding: &Finding| (finding.cost.answer().is_some(), finding.work);
            // An entry that was pushed out and found again has lost count of its work.
            let merged =
                |new: Finding| Finding { work: old.work.max(new.work), ..std::cmp::max_by_key(old, new, worth) };
            if table.update(key, merged) { Ok(()) } else { write_record(&mut file, words_of(key, old)) }
        })?;
    }
    for (key, finding) in table.entries().filter(|(_, finding)| finding.work >= LEAST_WORK) {
        write_record(&mut file, words_of(key, finding))?;
    }
    // The last record has no work.
    write_record(&mut file, [nodes as u32, (nodes >> 32) as u32, 0, 0, 0, 0, 0, 0, 0, 0])?;
    Ok(file.flush()?)
}

fn words_of(Key { board, slack, quiet }: Key, Finding { cost, work, holds_for }: Finding) -> Words {
    let [[a, b], [c, d], [e, f]] = board.map(|word| [word as u32, (word >> 32) as u32]);
    let rest = u32::from_le_bytes([slack as u8, quiet, holds_for.0, holds_for.1]);
    [a, b, c, d, e, f, rest, cost.yes.to_bits(), cost.no.to_bits(), work]
}

/// None unless the costs are such as a search leaves.
fn entry_of([a, b, c, d, e, f, rest, yes, no, work]: Words, version: u8) -> Option<(Key, Finding)> {
    let (slack, quiet, holds_for) = match (version, rest.to_le_bytes()) {
        (1, [own, other, quiet, draw_will_do]) => {
            (own.wrapping_sub(other).wrapping_add(draw_will_do).wrapping_sub(1), quiet, QuietRange::only(quiet))
        }
        (_, [slack, quiet, least, most]) => (slack, quiet, QuietRange(least, most)),
    };
    let board = [[a, b], [c, d], [e, f]].map(|[low, high]| u64::from(high) << 32 | u64::from(low));
    let cost = Cost { yes: f32::from_bits(yes), no: f32::from_bits(no) };
    let is_open = [cost.yes, cost.no].iter().all(|&cost| cost > 0.0 && cost.is_finite());
    (is_open || cost == Cost::proved(true) || cost == Cost::proved(false))
        .then_some((Key { board, slack: slack as i8, quiet }, Finding { cost, work, holds_for }))
}

fn write_record(file: &mut impl Write, words: Words) -> io::Result<()> {
    let bytes = words.map(u32::to_le_bytes);
    file.write_all(bytes.as_flattened())?;
    file.write_all(&CHECKSUM.checksum(bytes.as_flattened()).to_le_bytes())
}

/// Passes on each entry, and gives the moves that had been searched.
pub fn read(
    file: impl Read,
    rules: Variant,
    mut take: impl FnMut(Key, Finding) -> io::Result<()>,
) -> Result<u64, CheckpointError> {
    let (mut file, heading) = (BufReader::new(file), |version: u8| format!("{FORMAT} {version} {rules}\n"));
    let mut found = Vec::new();
    file.by_ref().take(heading(VERSION).len() as u64).read_to_end(&mut found)?;
    let version = (1..=VERSION).find(|&it| found == heading(it).as_bytes()).ok_or(CheckpointError::OtherKind(rules))?;
    loop {
        match read_record(&mut file).ok_or(CheckpointError::Damaged)? {
            [low, high, .., 0] => return Ok(u64::from(high) << 32 | u64::from(low)),
            words => {
                let (key, finding) = entry_of(words, version).ok_or(CheckpointError::Damaged)?;
                take(key, finding)?;
            }
        }
    }
}

fn read_record(file: &mut impl Read) -> Option<Words> {
    let mut record = [[0; 4]; 11];
    file.read_exact(record.as_flattened_mut()).ok()?;
    let [words @ .., checksum] = record;
    (CHECKSUM.checksum(words.as_flattened()) == u32::from_le_bytes(checksum)).then(|| words.map(u32::from_le_bytes))
}
