// The thin page around the element: the site, the single file, and a curator's exhibit in either. It runs before the
// element is defined, so that it hears every event and can still change the attributes.

import { elementOf, kindOf, titleOf } from "./exhibit-element.js";
import { make } from "./dom.js";
import { HOLDER, readExhibit } from "./exhibit.js";
import { runCourse } from "./page/course.js";
import { installSection, installedExhibit } from "./page/installed-exhibit.js";
import { enableOffline, saveFileThroughWorker } from "./page/offline.js";
import { passEventsToParent } from "./page/parent-window.js";
import { listenForStaffGesture, openStaffDialog } from "./page/staff.js";
import { storagePrefix } from "./page/storage-prefix.js";
import { totalsSection } from "./page/totals-table.js";
import { countVisits } from "./page/totals.js";
import { say, texts, translateLoadingNotice } from "./words.js";

const page = document.documentElement;
const game = /** @type {import("../gabata.d.ts").GabataGameElement} */ (document.querySelector("gabata-game"));
const isInstalled = game.hasAttribute("data-installed");
const linkedExhibit = () => new URLSearchParams(location.hash.slice(1)).get("exhibit");

/** @type {import("./exhibit.js").Exhibit} */
let shown = {};

/** @param {() => void} work which may refuse what the page was given */
function tellRefusal(work) {
  try {
    work();
  } catch (refusal) {
    game.before(make("p", { role: "alert" }, /** @type {Error} */ (refusal).message));
  }
}

/** Keeps the document and its title in the language that the player picks. */
function followLanguage() {
  const follow = () => {
    page.lang = game.shadowRoot?.querySelector(".game")?.getAttribute("lang") ?? page.lang;
    document.title = shown[`title-${page.lang}`] ?? titleOf(shown) ?? `${say("title")}: ${say("tagline")}`;
  };
  if (game.shadowRoot)
    new MutationObserver(follow).observe(game.shadowRoot, { subtree: true, attributeFilter: ["lang"] });
  follow();
}

/** @param {import("./exhibit.js").Exhibit} exhibit */
function show(exhibit) {
  shown = exhibit;
  page.lang = texts.languageFor([exhibit.lang ?? "", page.lang]);
  document.title = titleOf(exhibit) ?? document.title;
  const element = elementOf(exhibit);
  if (kindOf(exhibit) === "figure") return game.replaceWith(element);
  for (const { name, value } of element.attributes) game.setAttribute(name, value);
  game.append(...element.children);
  // As in a snippet, a gallery or a classroom stays quiet until someone turns sound on.
  game.setAttribute("sound", exhibit.sound ?? "off");
  // The element explains a game that cannot start.
  if (exhibit.course) runCourse(game).catch(() => {});
}

function setUpStaffDialog() {
  const forgetVisit = shown.counting ? countVisits(game) : undefined;
  if (!forgetVisit && !isInstalled) return;
  /** @param {number} gestureMilliseconds */
  const open = (gestureMilliseconds) => {
    // The first of their touches woke the kiosk, as a visitor's would.
    forgetVisit?.(gestureMilliseconds);
    const sections = [forgetVisit && totalsSection(), isInstalled && installSection()].flatMap((it) => it || []);
    return openStaffDialog(say(forgetVisit ? "count.title" : "staff.title"), sections);
  };
  listenForStaffGesture(open);
  if (isInstalled && !linkedExhibit() && (!installedExhibit() || document.querySelector("main > [role=alert]")))
    open(0);
}

function showAnyExhibit() {
  const linked = linkedExhibit();
  addEventListener("hashchange", () => (linkedExhibit() ?? linked) === linked || location.reload());
  const text = document.getElementById(HOLDER)?.textContent ?? linked ?? (isInstalled ? installedExhibit() : null);
  if (text !== null) show(readExhibit(text));
}

async function whenPlayable() {
  await customElements.whenDefined("gabata-game");
  // A figure may have taken the game's place.
  const element = /** @type {typeof game} */ (document.querySelector("gabata-game, gabata-figure"));
  await element.ready.finally(() => element.closest("main")?.removeAttribute("data-loading"));
  followLanguage();
  if (game.dataset.app !== "site") return;
  saveFileThroughWorker(game);
  await enableOffline((isReady) => game.toggleAttribute("data-offline", isReady));
}

page.lang = texts.languageFor(navigator.languages ?? []);
page.toggleAttribute("data-alone", parent === window);
tellRefusal(passEventsToParent);
tellRefusal(showAnyExhibit);
translateLoadingNotice();
if (game.isConnected && game.matches("[storage-key]:not([kiosk])")) game.setAttribute("storage-key", storagePrefix());
setUpStaffDialog();
// The element explains a game that cannot start. Sandboxes and plain http have no service workers, and play online.
whenPlayable().catch(() => {});
