// Lends the browser's Back button to a dialog, by giving the dialog an entry in the history while it is open.

const DIALOG = "gabata-dialog";

export class BackButton {
  #catching = false;
  /** Whether the entry is on its way out. Until it has gone, another would be taken out in its place. */
  #leaving = false;
  /** For the page's own entry, once the dialog's has gone. */
  #address = "";

  /**
   * @param {() => void} onBack
   * @param {AbortSignal} signal
   */
  constructor(onBack, signal) {
    const arrived = () => {
      const isByPlayer = !this.#leaving;
      this.#leaving = false;
      if (!isByPlayer && this.#address) this.show(this.#address);
      if (isByPlayer && history.state !== DIALOG) onBack();
      else this.catch(this.#catching);
    };
    addEventListener("popstate", arrived, { signal });
    // A reload closes the dialog, but leaves its entry.
    this.catch(false);
  }

  /** @param {string} address */
  show(address) {
    this.#address = this.#leaving ? address : "";
    try {
      if (!this.#leaving) history.replaceState(history.state, "", address);
    } catch {
      // Safari refuses more than a hundred in ten seconds. The next move puts it right.
    }
  }

  /** @param {boolean} catching */
  catch(catching) {
    this.#catching = catching;
    if (this.#leaving || catching === (history.state === DIALOG)) return;
    if (catching) return history.pushState(DIALOG, "");
    this.#leaving = true;
    history.back();
  }
}
