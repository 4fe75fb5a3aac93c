// What has been typed so far, kept for as long as the tab is, so that a reload loses nothing.

/** @typedef {"draft" | "class"} Part the form's answers, or the pupils' lines */

/**
 * @param {Record<string, string>} typed
 * @param {Part} [part]
 */
export function saveDraft(typed, part = "draft") {
  try {
    sessionStorage.setItem(`gabata-builder-${part}`, JSON.stringify(typed));
  } catch {
    // The saved file is the lasting copy.
  }
}

/**
 * @param {Part} [part]
 * @returns {Record<string, string>}
 */
export function loadDraft(part = "draft") {
  try {
    return JSON.parse(sessionStorage.getItem(`gabata-builder-${part}`) ?? "{}");
  } catch {
    return {};
  }
}
