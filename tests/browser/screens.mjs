// Every activity and state, each with the longest words that it can have.

import { readFileSync } from "node:fs";

import { CLAIMS, LAST_MOVE, LONG_RELAY, RABE_START, sample } from "./fixtures.mjs";

const UNFINISHED = sample("record-1.txt").replace(/finish\n.*/, "result unfinished");
const WINNING_MOVE = LAST_MOVE.replace("28-22", "50-0");
const QUESTION = "Look at the far row first, and count with your finger. ".repeat(4).slice(0, 200);
const HOUSE_RULES = "gabata:no-race:relay-anywhere:capture-anywhere";
const FOUR = "rabe 4,4,4,4,4,4/4,4,4,4,4,4/1,3,4,4,4,8 0-0 s 0";
const FRIEND = { record: sample("link-2-by-link.txt").match(/g2\w+/)[0], sender: "Woldemariam Gebreselasie" };
const INVITATION =
  "gabata-record 2 game k3v9a0c2m7 south recipient north sender turn 1 rules sulus-nishtaw round 1 result unfinished";

const store = (key, text) => (page) => page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
const reload = (page) => page.reload();
const settings = (lines) => [store("gabata:settings", `gabata-settings 2\n${lines}`), reload];
const NAMED = settings('south-name "Woldemariam Gebreselasie"\nnorth-name "Gebremedhinn"\n');
const FACING = settings('south-name "Woldemariam Gebreselasie"\nnorth-name "ወልደማርያም ገብረሥላሴ"\nface-to-face on\n');
const TOGETHER = ["who.together", "new.start"];
const resign = (page) =>
  page.locator("gabata-game").evaluate(({ shadowRoot }) => {
    for (const part of ["[data-tool=menu]", ".main", ".sheet .row .quiet", ".sheet .primary"])
      shadowRoot.querySelector(part).click();
  });
const getReady = (_, game) => game.getReady();
const stopClock = (page) =>
  page.evaluate(
    () =>
      (performance.now = (
        (now) => () =>
          now
      )(performance.now())),
  );
const set = (name, value) => (_, game) => game.set(name, value);
const solve = async (_, game) => {
  while (!(await game.element.locator("[data-claim]").count())) {
    await game.element.locator("[data-tool=hint]:not([aria-disabled])").click();
    // The first hint only marks what is at stake.
    await game.element.locator("[data-tool=hint]:not([aria-disabled])").dispatchEvent("click");
    await game.element.locator("[data-advised]").click();
    await game.element.locator("[data-playable], [data-claim]").first().waitFor();
  }
};

/** Each screen: the parameters that lead to it, and then the steps: buttons by their messages, holes, or functions. */
export const WITHOUT_DIALOG = {
  welcome: [{}],
  "welcome, with friends waiting": [
    { rules: "selus" },
    ...["a", "b", "c", "d"].map((id) =>
      store(
        `gabata:match:k3v9a0c2m${id}-north`,
        `${sample("save-2.txt").replace("c2m7", `c2m${id}`)}friend ${FRIEND.sender}\n`,
      ),
    ),
    reload,
  ],
  error: [{ rules: "chess" }],
  "error in play": [{ position: CLAIMS }, set("rules", "chess")],
  "house rules": [{ position: `${HOUSE_RULES} 3,3,3,3,3,3/3,3,3,3,3,3/3,3,3,3,3,3 0-0 s 0` }],
  "race's start": [{ opponent: "human" }, ...NAMED, ...TOGETHER],
  countdown: [{ race: "tap" }, stopClock, "welcome.play"],
  coaching: [{ speed: "instant" }, "welcome.play"],
  sowing: [{ position: LONG_RELAY }, "e2", "tool.pause"],
  call: [{ position: FOUR, opponent: "human", speed: "instant" }, "a1"],
  hint: [{ position: LONG_RELAY }, "tool.hint"],
  "quiet round": [{ position: "rabe 1,0,2,0,0,0/0,0,0,0,0,0/0,3,0,0,2,0 36-28 s 20" }],
  "no players": [{ record: `gabata-record 1 rules rabe round 1 a1 result unfinished`, speed: "instant" }],
  tally: [{ rules: "sulus-nishtaw", speed: "instant" }, ...NAMED, ...TOGETHER, resign, "match.again"],
  "two people's result": [{ rules: "sulus-nishtaw", speed: "instant" }, ...NAMED, ...TOGETHER, "a1", resign],
  "friend's offer": [{ ...FRIEND, speed: "instant" }],
  invitation: [{ speaks: "ti", advice: "on", sender: FRIEND.sender, record: INVITATION, speed: "instant" }],
  "move to send": [{ position: RABE_START, opponent: "link", speed: "instant" }, "a1"],
  "result to send": [{ position: LAST_MOVE, opponent: "link", speed: "instant" }, "b1"],
  "what is known": [{}, "tool.menu", "menu.known"],
  "explored line": [{ position: LONG_RELAY, speed: "instant" }, "tool.menu", "menu.study", "a1"],
  "round's result": [{ record: UNFINISHED }],
  "match's result": [{ record: sample("record-1.txt") }],
  win: [{ position: WINNING_MOVE, speed: "instant" }, "b1"],
  "kiosk's result": [
    { position: LAST_MOVE, speed: "instant", kiosk: "600", "take-home": "https://example.org/" },
    "b1",
  ],
  loss: [{ rules: "sulus-nishtaw", speed: "instant" }, "welcome.play", "a1", resign],
  review: [{ record: UNFINISHED }, "tool.review"],
  lesson: [{}, "welcome.learn"],
  "lesson's end": [{ speed: "instant" }, "welcome.learn", "a1"],
  "lesson with a notice": [{}, "welcome.learn", set("theme", "sepia")],
  puzzle: [{ puzzle: "480" }],
  "day's puzzle, solved": [{ puzzle: "today", rules: "sulus-nishtaw", speed: "instant" }, solve],
  "puzzle, failed": [{ question: QUESTION, goal: "4", position: LAST_MOVE, speed: "instant" }, "e1"],
  "teacher's question": [{ question: QUESTION, goal: "4", position: LAST_MOVE }],
  prediction: [{ predict: "e2", position: LONG_RELAY }],
  "wrong prediction": [{ puzzles: "539-544", speed: "instant" }, "a3"],
  "set's end": [{ puzzles: "2, 1", speed: "instant" }, "b1", "puzzle.next", "b1"],
  "setting up": [{ position: CLAIMS }, "tool.menu", "menu.new", "menu.setup"],
};

/** The far player's strip takes some of the board's room. */
export const FACE_TO_FACE = {
  "facing, race": [{ opponent: "human" }, ...FACING, ...TOGETHER],
  "facing, countdown": [{ opponent: "human" }, ...FACING, stopClock, ...TOGETHER, getReady],
  "facing, play": [{ kiosk: "", opponent: "human", rules: "rabe" }, "welcome.play"],
  "facing, result": [{ opponent: "human", rules: "rabe" }, ...FACING, ...TOGETHER, resign],
};

export const DEMONSTRATION = {
  demonstration: [{ kiosk: "1" }, (page) => page.locator(".invitation").waitFor()],
};

const inMenu = (...path) => [{ position: LONG_RELAY }, "tool.menu", ...path.map((item) => `menu.${item}`)];
export const DIALOGS = {
  "review's summary": [{ record: UNFINISHED }, "tool.review", "review.summary"],
  "making a puzzle": [{ position: LAST_MOVE }, "tool.menu", "menu.new", "menu.setup", "setup.done", "setup.puzzle"],
  menu: inMenu(),
  "set's card": [{ puzzles: "1-7", speed: "instant" }, "b1", "puzzle.next", "puzzle.reveal", "menu.puzzles"],
  decisions: [...inMenu("history"), "decisions.title"],
  "new game": [{}, "tool.menu", "menu.new", "house.title"],
  together: [{}, "who.together"],
  "far away": [{ rules: "rabe" }, "who.far-away"],
  "more games": [{ rules: "gabata-circuit" }, "new.more-games"],
  finish: [{ position: LAST_MOVE, speed: "instant" }, "b1", "round.finish-for-another"],
  known: [{ known: "" }, "known.about"],
  "claims' rules": [{ position: CLAIMS }, "tool.menu", "menu.rules"],
  "puzzles, the day's solved": [{ puzzle: "today", speed: "instant" }, solve, "menu.puzzles"],
  ...Object.fromEntries(
    [
      ...["rules", "history", "settings", "share", "saved", "home"].map((item) => [item]),
      ["saved", "open"],
      ["home", "progress"],
      ["new", "resign"],
      ["share", "print"],
    ].map((path) => [path.at(-1), inMenu(...path)]),
  ),
};

export const SCREENS = { ...WITHOUT_DIALOG, ...FACE_TO_FACE, ...DIALOGS };

/** Opens each in turn, on a device with nothing stored. */
export async function* screens(app, lang = "en", chosen = SCREENS) {
  const messages = JSON.parse(readFileSync(`www/texts/${lang}.json`, "utf8"));
  for (const [name, [parameters, ...steps]] of Object.entries(chosen)) {
    const game = await app({ ...parameters, lang });
    const page = game.element.page();
    for (const step of steps) {
      if (typeof step === "function") await step(page, game).then(() => game.ready());
      else await (messages[step] ? game.button(messages[step]) : game.hole(step)).dispatchEvent("click");
    }
    yield [name, game];
    await page.evaluate(() => {
      document.querySelector("gabata-game").remove();
      for (const storage of [localStorage, sessionStorage]) storage.clear();
    });
  }
}
