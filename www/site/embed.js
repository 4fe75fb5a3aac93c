// The exhibit builder: a form, the exhibit as it would look, and the ways to take it away.

import { copy, download } from "../element/device.js";
import { classResults } from "./builder/class-results.js";
import { warnings } from "./builder/warnings.js";
import { saveDraft, loadDraft } from "./builder/draft.js";
import { Form } from "./builder/form.js";
import { scormPackage } from "./builder/package.js";
import { frameSnippet, needsFile, plainLink, scriptSnippet } from "./builder/snippets.js";
import { worksheets } from "./builder/worksheets.js";
import { elementOf, kindOf } from "./exhibit-element.js";
import { make } from "./dom.js";
import { exhibitFile, exhibitIn, fileName } from "./exhibit-file.js";
import { linkedPosition, loadEngine, qrCode } from "./engine.js";
import { Refusal, inLanguage, say, texts, translateLoadingNotice } from "./words.js";

/** A new game for every letter would make typing slow. */
const TYPING_PAUSE_MS = 350;

const wanted = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
document.documentElement.lang = texts.languageFor(wanted);
translateLoadingNotice();

const part = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
/** @type {Form} */
let form;
let previewTimer = 0;
/** Why the preview would not take the answers, if it would not. */
let refusal = "";

/** @param {string[]} messages */
const warn = (messages) => part("warnings").append(...messages.map((message) => make("li", {}, message)));

function showPreview() {
  clearTimeout(previewTimer);
  previewTimer = 0;
  const { exhibit, answers } = form;
  saveDraft(answers);
  const position = linkedPosition(exhibit.position);
  if (position) return form.answer("position", position);
  refusal = "";
  part("warnings").replaceChildren();
  warn(warnings(exhibit));
  part("preview").dataset.kind = kindOf(exhibit);
  part("preview").replaceChildren(elementOf(exhibit));
}

function showLink() {
  const link = (part("link").value = plainLink(form.exhibit));
  const code = qrCode(link);
  part("code").replaceChildren(code ?? "");
  part("project").hidden = !code;
  const notes = [needsFile(form.exhibit) && "output.link.no-pictures", !code && "share.no-code"];
  part("link-note").textContent = notes.flatMap((key) => (key ? [say(key)] : [])).join(" ");
}

async function project() {
  const [dialog, link] = [/** @type {HTMLDialogElement} */ (document.getElementById("projected")), part("link").value];
  dialog.children[0].replaceChildren(qrCode(link) ?? "");
  dialog.children[1].textContent = link;
  dialog.showModal();
  return "";
}

function showClass() {
  const pasted = part("pasted").value;
  saveDraft({ pasted }, "class");
  part("class").replaceChildren(...classResults(pasted));
}

/** @param {string} id of a box of text */
const copyFrom = async (id) => say((await copy(part(id).value, document)) ? "share.copied" : "share.not-copied");

function showOutputs() {
  const { exhibit } = form;
  showLink();
  const isFrame = part("snippet-kind").value === "iframe";
  const note = isFrame ? needsFile(exhibit) && "snippet.needs-file" : exhibit.counting && "snippet.no-counting";
  part("snippet").value = isFrame ? frameSnippet(exhibit) : scriptSnippet(exhibit);
  part("snippet-note").textContent = note ? say(note, { name: fileName(exhibit, "html") }) : "";
  part("outputs").dataset.kind = kindOf(exhibit);
  part("print").disabled = part("package").disabled = !exhibit.puzzles;
  for (const status of part("outputs").querySelectorAll("[role=status]")) status.textContent = "";
}

/** @param {boolean} isTyping */
function changed(isTyping) {
  showOutputs();
  part("undo-open").hidden = true;
  part("opened").textContent = "";
  clearTimeout(previewTimer);
  if (isTyping) previewTimer = window.setTimeout(showPreview, TYPING_PAUSE_MS);
  else showPreview();
}

/**
 * @param {Element | null} status
 * @param {() => Promise<string>} work gives what to say when it is done
 */
async function report(status, work) {
  const outcome = await work().catch((/** @type {Error} */ why) => why);
  status?.toggleAttribute("data-refused", outcome instanceof Error);
  status?.replaceChildren(outcome instanceof Error ? outcome.message : outcome);
}

/** Visitors would see whatever the preview refuses. */
async function checkAnswers() {
  if (previewTimer) showPreview();
  await Reflect.get(part("preview").querySelector("gabata-game, gabata-figure") ?? {}, "ready");
  if (refusal) throw new Refusal("output.refused", { why: refusal });
}

/**
 * @param {string} id
 * @param {() => Promise<string>} work
 */
function whenPressed(id, work) {
  const checked = () => checkAnswers().then(work);
  // The second press of a double click would save a second copy.
  const status = part(id).parentElement?.querySelector("[role=status]") ?? null;
  part(id).addEventListener("click", ({ detail }) => detail > 1 || report(status, checked));
}

/**
 * @param {string} extension
 * @param {Blob} contents
 */
function save(extension, contents) {
  const name = fileName(form.exhibit, extension);
  download(name, contents);
  return say("file.saved", { name });
}

/** @param {File} file */
async function open(file) {
  const [exhibit, before] = [await exhibitIn(file), form.answers];
  delete exhibit.course;
  const field = form.invalidField(exhibit);
  if (field) throw new Refusal("exhibit.bad-field", { field });
  form.fill(exhibit);
  Object.assign(part("undo-open"), { hidden: false, onclick: () => form.fill(before) });
  return say("file.opened", { name: file.name });
}

function layOutSheets() {
  const { exhibit } = form;
  const lang = exhibit.lang ?? document.documentElement.lang;
  part("sheets").lang = lang;
  part("sheets").replaceChildren(...inLanguage(lang, () => worksheets(exhibit)));
  document.documentElement.toggleAttribute("data-worksheets", part("sheets").hasChildNodes());
}

/** Not before the first preview. It brings the Ethiopic font, which Chromium misses in words already laid out. */
function showWords() {
  document.title = `${say("title")}: ${say("menu.embed")}`;
  for (const holder of document.querySelectorAll("[data-text]"))
    holder.textContent = say(holder.getAttribute("data-text") ?? "");
  part("preview").setAttribute("aria-label", say("builder.preview"));
  delete document.body.dataset.loading;
}

function start() {
  form = new Form(changed);
  part("result").before(form.element);

  part("preview").addEventListener("gabata-error", ({ detail }) => {
    refusal = detail.message;
    // A game shows its own refusals, but a figure keeps quiet for the sake of its article.
    if (form.exhibit.kind === "figure" && detail.position) warn([refusal]);
  });
  part("snippet-kind").addEventListener("input", showOutputs);
  part("open").addEventListener("change", () => {
    const [file] = part("open").files ?? [];
    part("open").value = "";
    if (file) report(part("opened"), () => open(file));
  });
  part("pasted").addEventListener("input", showClass);
  part("pasted").value = loadDraft("class").pasted ?? "";
  showClass();
  whenPressed("project", project);
  whenPressed("copy-link", () => copyFrom("link"));
  whenPressed("copy", () => copyFrom("snippet"));
  whenPressed("save", async () => save("html", new Blob([await exhibitFile(form.exhibit)], { type: "text/html" })));
  whenPressed("package", async () => save("zip", await scormPackage(form.exhibit)));
  whenPressed("print", async () => {
    print();
    return "";
  });
  addEventListener("beforeprint", layOutSheets);
  addEventListener("pagehide", () => saveDraft(form.answers));

  const draft = loadDraft();
  form.fill(form.invalidField(draft) ? {} : draft);
}

// The preview says why, if the browser cannot run the engine.
loadEngine()
  .then(start, () => part("preview").append(make("gabata-game")))
  .finally(showWords);
