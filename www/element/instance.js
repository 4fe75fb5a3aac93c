// One wasm instance at work in one element: `Host` in src/web/host.rs.

import { BackButton } from "./back-button.js";
import { WakeLock, copy, download, persist } from "./device.js";
import { startWorker } from "./engine.js";
import { Label } from "./label.js";
import { audioContext } from "./audio.js";
import { layOutPaper, layOutPrintout } from "./paper.js";
import { clickForSecondFinger } from "./multi-touch.js";
import { fitLongTexts } from "./long-texts.js";
import { isNearView, watchResolution, watchView } from "./host-page.js";

/**
 * @typedef {import("gabata:engine").Driver} Driver
 *
 * @typedef {object} State `ElementState` in src/web/bridge.rs
 * @property {string} position
 * @property {string} record
 * @property {import("../gabata.d.ts").Hole[]} legalMoves
 * @property {object} [snapshot]
 * @property {boolean} [kiosk]
 *
 * @typedef {object} Owner
 * @property {ShadowRoot} root
 * @property {import("./texts.js").Texts} texts
 * @property {() => string[]} preferredLanguages
 * @property {(state: State) => void} commit
 * @property {(name: string, detail: object) => void} emit
 * @property {(fault: unknown) => void} crashed
 */

/** How much of a frame goes to finishing the board. */
const DETAIL_MS = 10;

export class Instance {
  /** @type {Driver | undefined} */
  #driver;
  /** @type {import("./engine.js").Engine | undefined} */
  #engine;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {BackButton | undefined} */
  #backButton;
  #owner;
  #label;
  #wakeLock;
  #listeners = new AbortController();
  #sizeWatcher = new ResizeObserver(() => this.call((driver) => driver.hasResized()));
  #position = "";
  #inWasm = false;
  /**
   * What must wait until the wasm has returned: the host's listeners, and calls that came in meanwhile.
   * @type {(() => void)[]}
   */
  #deferred = [];
  #draining = false;
  /** @type {(() => void)[]} */
  #animationEndCallbacks = [];

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {Owner} owner
   */
  constructor(engine, owner) {
    this.#engine = engine;
    this.#owner = owner;
    this.root = owner.root;
    this.view = owner.root.ownerDocument.defaultView ?? window;
    this.texts = owner.texts;
    this.preferredLanguages = owner.preferredLanguages;
    const relabel = () => this.call((driver) => driver.setLabelled(this.#label.parts.length > 0));
    this.#label = new Label(this.root, relabel, this.#listeners.signal);
    this.#wakeLock = new WakeLock(this.root.ownerDocument, this.#listeners.signal);
  }

  /** @param {{ page: Record<string, unknown> }} launch `Launch` in src/web/bridge.rs */
  start(launch) {
    const { signal } = this.#listeners;
    if (typeof launch.page.kind === "string" && !launch.page.framed)
      this.#backButton = new BackButton(() => this.call((driver) => driver.back()), signal);
    let inView = isNearView(this.root.host);
    const follow = (/** @type {boolean} */ now) => {
      if (now !== inView) this.call((driver) => driver.setInView((inView = now)));
    };
    watchView(this.root.host, follow, signal);
    watchResolution(this.view, () => this.call((driver) => driver.refresh(false)), signal);
    clickForSecondFinger(this.root, signal);
    // A host's logo takes its room only once it has loaded.
    this.root.host.addEventListener("load", () => fitLongTexts(this.root), { capture: true, signal });
    this.#guard(() => {
      const page = {
        ...launch.page,
        outOfView: !inView,
        hidden: this.view.document.hidden,
        labelled: this.#label.parts.length > 0,
      };
      this.#driver = this.#engine && new this.#engine.bindings.Driver(this, { ...launch, page });
      this.#driver?.refresh(false);
    });
    // Tests and benchmarks wait for this mark to go.
    this.root.querySelector(".board")?.setAttribute("data-sketched", "");
    // The first frame is the sketch's alone.
    requestAnimationFrame(() => requestAnimationFrame(this.#addDetail));
  }

  #addDetail = () =>
    this.call((driver) => {
      const end = performance.now() + DETAIL_MS;
      while (driver.addDetail()) {
        if (performance.now() > end) return requestAnimationFrame(this.#addDetail);
      }
      this.root.querySelector(".board")?.removeAttribute("data-sketched");
    });

  /** Lets go of everything without the wasm's help, which may have panicked. */
  stop() {
    this.#driver = this.#engine = undefined;
    this.#listeners.abort();
    this.#sizeWatcher.disconnect();
    this.endWorker();
    this.#runAnimationEndCallbacks();
  }

  /** @param {(driver: Driver) => void} use */
  call(use) {
    const driver = this.#driver;
    if (this.#inWasm) this.#deferred.push(() => this.call(use));
    else if (driver) this.#guard(() => use(driver));
  }

  /** @param {() => void} then called once no move is being shown */
  afterAnimation(then) {
    this.#animationEndCallbacks.push(then);
  }

  /** @param {() => void} work */
  #guard(work) {
    this.#inWasm = true;
    try {
      work();
      if (!this.#driver?.isShowing()) this.#runAnimationEndCallbacks();
    } catch (fault) {
      this.stop();
      this.#deferred.push(() => this.#owner.crashed(fault));
    }
    this.#inWasm = false;
    // A listener that plays a move must not make its events overtake those still waiting.
    if (this.#draining) return;
    this.#draining = true;
    try {
      while (this.#deferred.length) this.#deferred.shift()?.();
    } finally {
      this.#draining = false;
    }
  }

  #runAnimationEndCallbacks() {
    for (const then of this.#animationEndCallbacks.splice(0)) then();
  }

  // The rest is for the wasm to call.

  onFrame = () => this.call((driver) => driver.frame());
  onTimer = () => this.call((driver) => driver.wake());
  audio = audioContext;
  layOutPaper = layOutPaper;

  /** @param {Event} event */
  handleEvent(event) {
    // One that the wasm itself set off is a change of focus, which it looks at anyway.
    if (!this.#inWasm) this.call((driver) => driver.handle(event));
  }

  /**
   * @param {EventTarget} target
   * @param {string} kind
   */
  listen(target, kind) {
    // Not all of these events bubble, and the game's keys are kept from doing so.
    target.addEventListener(kind, this, {
      capture: target === this.root || kind === "keydown",
      passive: false,
      signal: this.#listeners.signal,
    });
  }

  /** @param {Element} element */
  watchSize(element) {
    this.#sizeWatcher.observe(element);
  }

  /** @param {HTMLCanvasElement} canvas */
  surfaceOf(canvas) {
    // Off screen, a frame goes straight to the compositor, without waiting for the rest of the page. But that
    // crashes WebKitGTK 2.50 under load, and every WebKit gives the same vendor.
    return navigator.vendor.startsWith("Apple") ? canvas : canvas.transferControlToOffscreen();
  }

  async loadJudgeFiles() {
    const files = (await this.#engine?.judgeFiles()) ?? [];
    this.call((driver) => driver.takeJudgeFiles(files));
  }

  /** @param {ArrayBuffer[]} judgeFiles */
  newWorker(judgeFiles) {
    try {
      this.#worker = this.#engine && startWorker(this.#engine, judgeFiles);
    } catch {
      return undefined;
    }
    for (const kind of ["message", "error"]) this.#worker?.addEventListener(kind, this);
    return this.#worker;
  }

  endWorker() {
    for (const kind of ["message", "error"]) this.#worker?.removeEventListener(kind, this);
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** @param {boolean} mayPrompt */
  async persist(mayPrompt) {
    const isPersistent = await persist(mayPrompt);
    this.call((driver) => driver.setPersistent(isPersistent));
  }

  /** @param {string} language */
  rendered(language) {
    this.#label.follow(language);
    fitLongTexts(this.root);
  }

  /** @param {State} state */
  commit(state) {
    this.#position = state.position;
    this.#wakeLock.want(Boolean(state.kiosk));
    this.#owner.commit(state);
  }

  /** @param {{ type: string, detail?: object }} event `HostEvent` in src/app/effect.rs */
  emit({ type, detail }) {
    const withPosition = { position: this.#position, ...detail };
    this.#deferred.push(() => this.#owner.emit(`gabata-${type}`, withPosition));
  }

  /** @param {string} text */
  async copy(text) {
    const succeeded = await copy(text, this.root);
    this.call((driver) => driver.copied(succeeded));
  }

  /**
   * @param {string} text
   * @param {string} url
   */
  share(text, url) {
    // A player may close the sheet, or press again while it is open.
    const isRefusal = (/** @type {Error} */ { name }) => !["AbortError", "InvalidStateError"].includes(name);
    navigator.share({ text, url }).then(
      () => this.call((driver) => driver.shared(true)),
      (why) => isRefusal(why) && this.call((driver) => driver.shared(false)),
    );
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} contents
   */
  download(name, contents) {
    download(name, new Blob([contents], { type: name.endsWith(".txt") ? "text/plain" : "application/octet-stream" }));
  }

  /** @param {File} file */
  readFile(file) {
    const reader = new FileReader();
    // A file that cannot be read is answered as an empty one is: it holds no game.
    reader.onloadend = () => this.call((driver) => driver.openFile(String(reader.result ?? "")));
    reader.readAsText(file);
  }

  /** @param {boolean} catching */
  catchBack(catching) {
    this.#backButton?.catch(catching);
  }

  /** @param {string} address */
  showAddress(address) {
    this.#backButton?.show(address);
  }

  print() {
    this.#deferred.push(() => this.view.print());
  }

  /** @param {Element} printout */
  layOutPrintout(printout) {
    layOutPrintout(this.root, printout);
  }
}
