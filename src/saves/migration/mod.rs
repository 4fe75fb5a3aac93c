//! All that is known about what earlier releases stored.

mod keys;
mod texts;

pub(super) use keys::move_old_entries;
pub(super) use texts::upgrade;

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::game::Origin;
    use crate::rules::Side;
    use crate::saves::storage::Entries;
    use crate::saves::storage::tests::Memory;
    use crate::saves::{Backup, Flaw, Progress, Save, SaveError, SaveSummary, Settings, Storage};

    macro_rules! sample {
        ($name:literal) => {
            include_str!(concat!("../../../tests/samples/", $name, ".txt"))
        };
    }

    /// Today's JSON for a save, without its spaces and quotation marks.
    fn rewritten(text: &str) -> String {
        let save: Save = text.parse().unwrap();
        assert_eq!(text.parse::<SaveSummary>().unwrap().game, save.game.header());
        let json = save.to_string().replace([' ', '\n', '"'], "");
        json["gabata-save5{".len()..json.find(",record:").unwrap()].into()
    }

    #[test]
    fn each_version_of_the_save_opens_whole() {
        let by_link =
            "stamp:1798200000000,frame:0,origin:{invited:north},opponent:link,side:north,seed:1971,played:true";
        assert_eq!(
            rewritten(sample!("save-1")),
            "game:0000nf3s65,stamp:1798200000000,frame:null,origin:here,opponent:{computer:3},side:north,seed:1971,\
             played:true,counts_as:0000nf3s65,cursor:12"
        );
        assert_eq!(
            rewritten(&sample!("save-2").replace("cursor", "friend 007\ncursor")),
            format!(
                "game:k3v9a0c2m7,{by_link},turn:[41,1045337030,98,98],asked:{{open:finish}},counts_as:null,south:007,cursor:98"
            )
        );
        let (turn, names) = ("turn:[1,123456789,0,1]", "south:Abebe,north:Zoë,cursor:1");
        assert_eq!(
            rewritten(sample!("save-3")),
            format!("game:k3v9a0c2m7,{by_link},{turn},counts_as:7hq2e5s1bd,superseded:true,{names}")
        );
        assert_eq!(
            rewritten(sample!("save-4")),
            format!("game:k3v9a0c2m7,known_as:k3v9a7hq2e,{by_link},{turn},unsent:true,counts_as:null,{names}")
        );
    }

    #[test]
    fn version_1_has_its_origin_from_a_number() {
        let origin = |opponent| {
            let text = sample!("save-1").replace("origin 0\nopponent 3", &format!("origin 77\nopponent {opponent}"));
            text.parse::<Save>().unwrap().game.origin()
        };
        assert_eq!(["human", "link"].map(origin), [Origin::Given(77), Origin::Invited(Side::North)]);
    }

    #[test]
    fn each_version_of_the_settings_opens_whole() {
        let lines = [sample!("settings-1"), sample!("settings-2"), sample!("settings-2-two-people"), "\nname \"Kim\""];
        let body: Vec<_> = lines.iter().flat_map(|text| text.lines().skip(1)).collect();
        let old: Settings = format!("gabata-settings 2\n{}", body.join("\n")).parse().unwrap();
        let new: Settings = sample!("settings-3").parse().unwrap();
        assert!(new.iter().all(|setting| old.iter().any(|own| own == setting)));
        let both: Settings = "gabata-settings 2\ncoached both\nname \"a\\\"".parse().unwrap();
        assert_eq!(both.to_string(), "gabata-settings 3\n{\"coached\":null}\n{\"name\":\"a\\\\\"}\n");
    }

    #[test]
    fn each_version_of_the_progress_opens_whole() {
        let today = |text: &str| text.parse::<Progress>().unwrap().to_string();
        assert_eq!(today(sample!("progress-2")), sample!("progress-3"));
        let same = "gabata-progress 2\ndaily 20811\nsolved 300\nresult-7hq2e5s1bd 0 7hq2e5s1bd rabe 2 won\n\
                    result-k3v9a0c2m7 2 k3v9a0c2m7 1045337030 beat 123456789";
        assert_eq!(today(sample!("progress-1")), today(same));
        assert_eq!("gabata-progress 2\nsolved 1\ndaily".parse::<Progress>(), Err(SaveError::Damaged));
    }

    #[test]
    fn a_fault_in_an_old_backup_has_its_line() {
        for (from, to, number, flaw) in [
            ("solved", "solvd", 4, Flaw::Unknown),
            ("rabe 2", "rabe two", 7, Flaw::Damaged),
            ("played on\n", "", 9, Flaw::Lacks("played".into())),
            ("turn 41 1045337030 98 98\n", "", 9, Flaw::Lacks("turn".into())),
            ("side north", "side nrth", 15, Flaw::Unknown),
            ("seed 1971", "seed", 16, Flaw::Damaged),
            ("cursor 98", "cursor 99", 21, Flaw::Damaged),
            ("g14i9", "g14i8", 22, Flaw::Damaged),
        ] {
            let line = Backup::find_in(&sample!("backup-1").replace(from, to)).unwrap().unwrap_err().line.unwrap();
            assert_eq!((line.number, line.flaw), (number, flaw), "{to}");
        }
    }

    #[test]
    fn solved_puzzles_stay_among_the_settings_until_the_progress_has_room() {
        let device = Rc::new(Memory::default());
        device.set("g:settings", sample!("settings-1")).unwrap();
        for (refuses, holder, other) in
            [(Some("progress"), "g:settings", "g:progress"), (None, "g:progress", "g:settings")]
        {
            device.refuses.set(refuses);
            move_old_entries(&mut Entries::on_device(device.clone(), Rc::new(Memory::default()), "g"));
            let has_puzzle = |key| device.get(key).is_some_and(|text| text.contains(r#"{"solved":73}"#));
            assert!(has_puzzle(holder) && !has_puzzle(other), "{holder}");
        }
    }
}
