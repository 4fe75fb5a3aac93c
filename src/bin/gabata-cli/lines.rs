//! Lines of bounded length from a stream, in whatever encoding an editor saved it.

use std::io::{self, BufRead};

use gabata::notation::decode;

const LONGEST_LINE: usize = 65_536;

#[derive(Debug, thiserror::Error)]
#[error("the line is longer than {LONGEST_LINE} characters")]
pub struct TooLong;

pub struct Lines<R> {
    source: R,
    /// The byte-order mark if the stream is in UTF-16, and otherwise empty.
    mark: &'static [u8],
    /// Whether the rest of a refused line is still to come.
    skipping: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(mut source: R) -> io::Result<Lines<R>> {
        let mark: &[u8] = match source.fill_buf()? {
            [0xFF, ..] | [1..=0xFF, 0, ..] => &[0xFF, 0xFE],
            [0xFE, ..] | [0, 1..=0xFF, ..] => &[0xFE, 0xFF],
            _ => &[],
        };
        Ok(Lines { source, mark, skipping: false })
    }

    /// The next line, or none at the end. A line that is too long is refused at once, and read past only afterwards.
    pub fn next_line(&mut self) -> io::Result<Option<Result<String, TooLong>>> {
        let width = self.mark.len().max(1);
        let mut line = self.mark.to_vec();
        loop {
            let (unit, length) = (&mut [0; 2][..width], (line.len() - self.mark.len()) / width);
            match self.source.read_exact(unit) {
                Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => return Err(error),
                Err(_) if length == 0 => return Ok(None),
                Err(_) => break,
                Ok(()) if self.skipping => self.skipping = !self.ends_line(unit),
                Ok(()) if self.ends_line(unit) => break,
                Ok(()) if length < LONGEST_LINE => line.extend_from_slice(unit),
                Ok(()) => {
                    self.skipping = true;
                    return Ok(Some(Err(TooLong)));
                }
            }
        }
        Ok(Some(Ok(decode(&line))))
    }

    fn ends_line(&self, unit: &[u8]) -> bool {
        matches!(
            (self.mark, unit),
            ([], [b'\n' | b'\r']) | ([0xFF, _], [b'\n' | b'\r', 0]) | ([0xFE, _], [0, b'\n' | b'\r'])
        )
    }
}
