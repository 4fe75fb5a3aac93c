// The learning platform's side of SCORM 1.2.

/** @typedef {Record<string, (...values: string[]) => unknown>} Api */

/**
 * @param {Window | null} view
 * @returns {Api | undefined}
 */
function findApi(view) {
  try {
    if (!view) return undefined;
    return Reflect.get(view, "API") ?? findApi(view.parent === view ? view.opener : view.parent);
  } catch {
    // A window from another origin.
    return undefined;
  }
}

/** @param {number} milliseconds */
function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** None if there is no platform, or it will not begin. */
export function beginSession() {
  const api = findApi(window);
  /**
   * A platform that throws has given no answer.
   * @param {string} method
   * @param {...string} values
   */
  const ask = (method, ...values) => {
    try {
      return api && String(api[method](...values));
    } catch {
      return undefined;
    }
  };
  if (ask("LMSInitialize", "") !== "true") return undefined;
  const read = (/** @type {string} */ name) => ask("LMSGetValue", `cmi.${name}`);
  // A platform reopens a completed attempt for review.
  const mode = read("core.lesson_mode");
  const isPreview = mode === "browse" || read("core.credit") === "no-credit";
  const unrecordedAs = mode === "review" ? "review" : isPreview ? "preview" : undefined;
  /**
   * Tells whether the platform took them. Browsers drop requests from a page that is closing, so nothing waits for that.
   * @param {Record<string, string | number>} values
   */
  const report = (values) => {
    if (unrecordedAs) return false;
    const all = { ...values, "core.exit": "suspend", "core.session_time": timespan(performance.now()) };
    const answers = Object.entries(all).map(([name, value]) => ask("LMSSetValue", `cmi.${name}`, `${value}`));
    return [...answers, ask("LMSCommit", "")].every((answer) => answer === "true");
  };
  addEventListener("pagehide", ({ persisted }) => {
    report({});
    // Back may restore a page from the browser's cache, and a session that has finished cannot begin again.
    if (!persisted) ask("LMSFinish", "");
  });
  return { report, read, unrecordedAs };
}
