// Lends the browser's Back button to a dialog, by giving the dialog an entry in the history while it is open.

const DIALOG = "gabata-dialog";

export class BackButton {
  #catching = false;
  /** Whether the entry is on its way out. Until it has gone, another would be taken out in its place. */
  #leaving = false;

  /**
   * @param {() => void} onBack
   * @param {AbortSignal} signal
   */
  constructor(onBack, signal) {
    const arrived = () => {
      const isByPlayer = !this.#leaving;
      this.#leaving = false;
      if (isByPlayer && history.state !== DIALOG) onBack();
      else this.catch(this.#catching);
    };
    addEventListener("popstate", arrived, { signal });
    // A reload closes the dialog, but leaves its entry.
    this.catch(false);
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
