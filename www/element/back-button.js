// Lends the browser's Back button to a dialog or an explored line, by giving each an entry in the history while it is open.

const [DIALOG, LINE] = ["gabata-dialog", "gabata-line"];

const hasLine = (/** @type {string} */ address) => /[#&?]known\b/.test(address);

export class BackButton {
  #catching = false;
  /** Whether an entry is on its way out. Until it has gone, another would be taken out in its place. */
  #leaving = false;
  /** To be shown once no dialog's entry is in the way. */
  #address = "";

  /**
   * @param {() => void} onBack
   * @param {AbortSignal} signal
   */
  constructor(onBack, signal) {
    const arrived = () => {
      const isByPlayer = !this.#leaving;
      this.#leaving = false;
      if (isByPlayer && history.state !== DIALOG) onBack();
      else this.#update();
    };
    addEventListener("popstate", arrived, { signal });
    // A reload closes the dialog, but leaves its entry.
    this.#update();
  }

  /** @param {string} address */
  show(address) {
    this.#address = address;
    this.#update();
  }

  /** @param {boolean} catching */
  catch(catching) {
    this.#catching = catching;
    this.#update();
  }

  #update() {
    const [address, state] = [this.#address, history.state];
    if (this.#leaving || (state === DIALOG && this.#catching)) return;
    this.#leaving = state === DIALOG || (state === LINE && address !== "" && !hasLine(address));
    if (this.#leaving) return history.back();
    this.#address = "";
    try {
      if (hasLine(address) && !hasLine(location.href)) history.pushState(LINE, "", address);
      else if (address) history.replaceState(state, "", address);
    } catch {
      // Safari refuses more than a hundred in ten seconds. The next move puts it right.
    }
    if (this.#catching) history.pushState(DIALOG, "");
  }
}
