//! What the exhibit builder asks the engine, so that it restates no rule and no reader.

use std::collections::BTreeMap;

use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::bridge::to_js;
use super::dom::Patcher;
use super::host::{Texts, clock};
use crate::app::Attributes;
use crate::game::{Named, Puzzle, ReportError, SetReport};
use crate::page::{self, Widget};
use crate::rules::{Hole, Position};
use crate::words::{Text, narration, rulebook};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PuzzleInfo {
    number: Option<u16>,
    rules: &'static str,
    grade: u8,
    motif: &'static str,
    /// Where a prediction's move ends.
    ends_in: Option<Hole>,
    goal: String,
    rules_needed: Vec<String>,
    has_claims: bool,
    /// The holes from which the opponent replies.
    opponents_holes: Vec<Hole>,
    /// Whether it has too many answers to list.
    is_solitaire: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ReportInfo {
    line: usize,
    text: String,
    /// `damaged` or `too-new`, if it cannot be read.
    fault: Option<&'static str>,
    name: String,
    efforts: Vec<EffortInfo>,
}

#[derive(Serialize)]
struct EffortInfo {
    puzzle: u16,
    solved: bool,
    tries: u32,
    help: &'static str,
    words: Vec<String>,
}

/// The pupils' reports in a pasted text, the damaged ones too.
#[wasm_bindgen(js_name = readReports)]
pub fn read_reports(texts: &Texts, language: &str, pasted: &str) -> JsValue {
    let described = SetReport::find_all(pasted).into_iter().map(|found| {
        let (line, text, report) = (found.number, found.text, found.report);
        let fault = report.as_ref().err().map(|why| if *why == ReportError::TooNew { "too-new" } else { "damaged" });
        let SetReport { name, efforts } = report.unwrap_or_default();
        let efforts = efforts.into_iter().map(|(puzzle, it)| {
            let words = narration::effort(it).iter().flatten().map(|text| text.translate(texts, language)).collect();
            EffortInfo { puzzle, solved: it.solved, tries: it.tries, help: it.help.name(), words }
        });
        ReportInfo { line, text, fault, name, efforts: efforts.collect() }
    });
    to_js(&Vec::from_iter(described))
}

/// The numbers in a list, as the `puzzles` attribute reads it. None if it would refuse the list.
#[wasm_bindgen(js_name = readPuzzleList)]
pub fn read_puzzle_list(list: &str) -> Vec<u16> {
    Puzzle::read_list(list, clock().today()).unwrap_or_default().iter().filter_map(|puzzle| puzzle.number).collect()
}

/// The attributes that give the position, record or puzzle in a text.
#[wasm_bindgen(js_name = readStart)]
pub fn read_start(text: &str) -> JsValue {
    let read = Attributes::from_text(text, clock().today());
    // The text itself stands for a record, whose names a link would lose, and for anything that the element will refuse.
    let record = read.as_ref().map_or(!text.is_empty(), |asked| asked.record.is_some()).then(|| text.into());
    let asked = read.unwrap_or_default();
    let attributes = [
        ("record", record),
        ("rules", asked.rules.map(|rules| rules.to_string())),
        ("position", asked.position.map(|position| position.to_string())),
        ("goal", asked.goal.map(|goal| goal.to_string())),
        ("predict", asked.predict.map(|hole| hole.to_string())),
        ("question", asked.question),
        (
            "puzzle",
            asked
                .puzzle
                .and_then(|puzzle| puzzle.number)
                .map(|number| number.to_string())
                .or(asked.puzzle_day.map(|_| "today".into())),
        ),
    ];
    to_js(&attributes.into_iter().filter_map(|(name, value)| Some((name, value?))).collect::<BTreeMap<_, _>>())
}

/// Where a link or a record ends. None for a bare position, which needs no rewriting.
#[wasm_bindgen(js_name = linkedPosition)]
pub fn linked_position(text: &str) -> Option<String> {
    let asked = Attributes::from_text(text, clock().today()).ok().filter(Attributes::gives_game)?;
    text.parse::<Position>().is_err().then(|| asked.game().end().position().to_string())
}

/// Every numbered puzzle, in order.
#[wasm_bindgen(js_name = describePuzzles)]
pub fn describe_puzzles(texts: &Texts, language: &str) -> JsValue {
    let describe = |puzzle: &Puzzle| {
        let (rules, board) = (puzzle.position.variant(), puzzle.position.board());
        PuzzleInfo {
            number: puzzle.number,
            rules: rules.ruleset().name(),
            grade: puzzle.grade,
            motif: puzzle.motif().name(),
            ends_in: puzzle.predicted().map(|played| played.end),
            goal: rulebook::puzzle_goal(puzzle).translate(texts, language),
            rules_needed: rulebook::for_puzzle(puzzle).iter().map(|rule| rule.translate(texts, language)).collect(),
            has_claims: rules.options().claiming().is_some(),
            opponents_holes: Hole::all().filter(|&hole| board.owner(hole) != puzzle.solver()).collect(),
            is_solitaire: puzzle.is_solitaire(),
        }
    };
    to_js(&Puzzle::all().iter().map(describe).collect::<Vec<_>>())
}

/// Each way to solve a puzzle, as holes, with the opponent's replies.
#[wasm_bindgen(js_name = solvePuzzle)]
pub fn solve_puzzle(number: u16) -> JsValue {
    to_js(&Puzzle::numbered(number).map(Puzzle::solutions).unwrap_or_default())
}

/// A numbered puzzle's board in line art.
#[wasm_bindgen(js_name = drawPuzzle)]
pub fn draw_puzzle(texts: &Texts, language: &str, number: u16) -> Option<Element> {
    draw(page::board_on_paper(Some(Puzzle::numbered(number)?.position.board()), false), texts, language)
}

/// None for a link that is too long.
#[wasm_bindgen(js_name = drawQrCode)]
pub fn draw_qr_code(texts: &Texts, language: &str, link: &str) -> Option<Element> {
    draw(page::qr_code(link)?, texts, language)
}

fn draw(widget: Widget, texts: &Texts, language: &str) -> Option<Element> {
    let (document, words) = (&web_sys::window()?.document()?, &|text: &Text| text.translate(texts, language));
    Some(Patcher { document, words, paint: &|_, _, _| {}, afresh: true }.mount(widget).ok()?.element)
}
