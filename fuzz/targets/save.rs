#![no_main]

use gabata::internal::{Backup, Save, SetReport, Settings};
use gabata_fuzz::with_true_checksum;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mend = |before: &str, after: &str| {
        let (head, tail) = text.split_once(before)?;
        let record = tail.split(after).next()?;
        Some([head, before, &with_true_checksum(record), &tail[record.len()..]].concat())
    };
    let mended = mend("\"record\": \"", "\"").or_else(|| mend("\nrecord ", "\n"));
    for save in [Some(text), mended.as_deref()].into_iter().flatten().flat_map(str::parse::<Save>) {
        assert_eq!(save.to_string().parse(), Ok(save));
    }
    if let Some(Ok(backup)) = Backup::find_in(text) {
        let again = Backup::find_in(&backup.to_string()).unwrap().unwrap();
        assert_eq!((again.progress, again.games), (backup.progress, backup.games));
    }
    for report in SetReport::find_all(text).into_iter().flat_map(|line| line.report) {
        assert_eq!(report.to_string().parse::<SetReport>().unwrap().efforts, report.efforts);
    }
    if let Ok(settings) = text.parse::<Settings>() {
        assert_eq!(settings.to_string().parse(), Ok(settings));
    }
});
