// What the game asks of the device, any of which may be refused.

/**
 * Tells whether the text reached the clipboard.
 * @param {string} text
 * @param {ParentNode} root where a box shows the same text
 */
export async function copy(text, root) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http and other sites' frames have no Clipboard API, but can copy a selection.
    const box = [...root.querySelectorAll("textarea")].find(({ value }) => value === text);
    box?.select();
    return Boolean(box) && document.execCommand("copy");
  }
}

/**
 * @param {string} name
 * @param {Blob | string} contents or their address
 */
export function download(name, contents) {
  const href = typeof contents === "string" ? contents : URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Asks the browser not to evict what is stored, and tells whether it has agreed.
 * @param {boolean} [mayPrompt] Firefox is the one browser that puts the question to the player, and no API says so
 */
export async function persist(mayPrompt = false) {
  try {
    const wouldPrompt = navigator.userAgent.includes("Firefox/");
    return await (wouldPrompt && !mayPrompt ? navigator.storage.persisted() : navigator.storage.persist());
  } catch {
    // Plain http and sandboxes have no storage manager.
    return false;
  }
}

/** Keeps a kiosk's screen on. */
export class WakeLock {
  #isWanted = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #held;

  /**
   * @param {Document} page
   * @param {AbortSignal} signal
   */
  constructor(page, signal) {
    // The lock ends whenever the page is hidden, and Safari may grant one only after a touch.
    for (const kind of ["visibilitychange", "click"])
      page.addEventListener(kind, () => this.want(this.#isWanted), { capture: true, signal });
    signal.addEventListener("abort", () => this.want(false));
  }

  /** @param {boolean} isWanted */
  want(isWanted) {
    this.#isWanted = isWanted;
    if (isWanted) this.#held ??= this.#request();
    else this.#held?.then((lock) => lock?.release());
  }

  async #request() {
    const forget = () => (this.#held = undefined);
    // eslint-disable-next-line compat/compat -- Without it, the device's own setting decides.
    const lock = await navigator.wakeLock?.request("screen").catch(forget);
    lock?.addEventListener("release", forget);
    return lock;
  }
}
