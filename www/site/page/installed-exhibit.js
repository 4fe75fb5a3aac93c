// kiosk.html, for a tablet that can neither run a saved file nor keep an address's parameters in a Home Screen app.
// Staff give it the saved file once, and it keeps the exhibit on the device.

import { persist } from "../../element/device.js";
import { button, make } from "../dom.js";
import { exhibitIn } from "../exhibit-file.js";
import { writeExhibit } from "../exhibit.js";
import { Refusal, say } from "../words.js";
import { storagePrefix } from "./storage-prefix.js";

const key = () => `${storagePrefix()}-kiosk-exhibit`;

export function installedExhibit() {
  try {
    return localStorage.getItem(key());
  } catch {
    return null;
  }
}

/** @param {import("../exhibit.js").Exhibit} exhibit */
async function install(exhibit) {
  try {
    localStorage.setItem(key(), writeExhibit(exhibit));
  } catch {
    throw new Refusal("staff.not-stored");
  }
  await persist();
  location.reload();
}

export function installSection() {
  const refusal = make("p", { role: "alert" });
  const refuse = (/** @type {Error} */ why) => (refusal.textContent = why.message);
  const input = make("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) exhibitIn(file).then(install).catch(refuse);
  });
  const choose = button(say("file.open"), () => input.click(), { class: "primary" });
  // It would replace an exhibit unasked.
  const plain = !installedExhibit() && button(say("staff.plain"), () => install({ kind: "kiosk" }).catch(refuse));
  const choices = make("p", { class: "row" }, choose, plain, input);
  return make("section", {}, make("p", {}, say("staff.steps")), choices, refusal);
}
