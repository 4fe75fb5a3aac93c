//! The part of the table that is worth keeping, as a file. `docs/formats.md` describes it.

use std::io::{self, BufReader, BufWriter, Read, Write};

use crc::{CRC_32_ISO_HDLC, Crc};

use super::Cost;
use super::table::{Entry, Key, Table};
use crate::rules::Variant;

const FORMAT: &str = "gabata-checkpoint 1";
/// Anything smaller is proved again in a moment.
const LEAST_WORK: u32 = 500;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// A key, two costs and the work.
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
    writeln!(file, "{FORMAT} {rules}")?;
    if let Some(earlier) = earlier {
        let worth = |entry: Entry| (entry.cost.answer().is_some(), entry.work);
        read(earlier, rules, |old| {
            match table.find(&old.key) {
                None => write_record(&mut file, words_of(old))?,
                // An entry that was pushed out and found again has lost count of its work.
                Some(new) => table.replace(Entry {
                    work: old.work.max(new.work),
                    ..std::cmp::max_by_key(old, new, |&entry| worth(entry))
                }),
            }
            Ok(())
        })?;
    }
    for entry in table.entries().filter(|entry| entry.work >= LEAST_WORK) {
        write_record(&mut file, words_of(entry))?;
    }
    // The last record has no work.
    write_record(&mut file, [nodes as u32, (nodes >> 32) as u32, 0, 0, 0, 0, 0, 0, 0, 0])?;
    Ok(file.flush()?)
}

fn words_of(Entry { key, cost, work }: Entry) -> Words {
    let [a, b, c, d, e, f, g] = key.0;
    [a, b, c, d, e, f, g, cost.yes.to_bits(), cost.no.to_bits(), work]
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
    mut take: impl FnMut(Entry) -> io::Result<()>,
) -> Result<u64, CheckpointError> {
    let (mut file, heading) = (BufReader::new(file), format!("{FORMAT} {rules}\n"));
    let mut found = Vec::new();
    file.by_ref().take(heading.len() as u64).read_to_end(&mut found)?;
    if found != heading.as_bytes() {
        return Err(CheckpointError::OtherKind(rules));
    }
    loop {
        match read_record(&mut file).ok_or(CheckpointError::Damaged)? {
            [low, high, .., 0] => return Ok(u64::from(high) << 32 | u64::from(low)),
            [key @ .., yes, no, work] => {
                let cost = Cost { yes: f32::from_bits(yes), no: f32::from_bits(no) };
                take(Entry { key: Key(key), cost, work })?;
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
