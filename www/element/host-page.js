// What an element learns of the host's page around it.

/** Far enough for a board to be painted before it is scrolled to. */
const NEAR_PX = 300;

/**
 * The games in shadow roots, which no selector finds.
 * @type {Set<Element>}
 */
const hiddenGames = new Set();

/**
 * The element, and each host of a shadow root that it is in, the outermost first.
 * @param {Element} element
 * @returns {Element[]}
 */
function withShadowHosts(element) {
  const { host } = /** @type {ShadowRoot} */ (element.getRootNode());
  return host?.nodeType ? [...withShadowHosts(host), element] : [element];
}

/**
 * @param {Element} one
 * @param {Element} other
 */
function inPageOrder(one, other) {
  const [ones, others] = [withShadowHosts(one), withShadowHosts(other)];
  const depth = ones.findIndex((host, depth) => host !== others[depth]);
  if (!ones[depth] || !others[depth]) return ones.length - others.length;
  return ones[depth].compareDocumentPosition(others[depth]) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

/** @param {Element} game one that has just come into a page, or left it */
export function trackGame(game) {
  if (game.isConnected && withShadowHosts(game).length > 1) hiddenGames.add(game);
  else hiddenGames.delete(game);
}

/**
 * Links name a game by this number. Those in shadow roots come last, so that they do not change the others'.
 * @param {Element} game
 */
export function nthInPage(game) {
  const games = [...game.ownerDocument.querySelectorAll("gabata-game"), ...[...hiddenGames].sort(inPageOrder)];
  return games.indexOf(game) + 1;
}

/** Whether the page was reloaded or come back to, and not opened afresh from its address. */
export function wasReloaded() {
  const [entry] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return ["reload", "back_forward"].includes(entry?.type);
}

/** @param {Element} element */
export function languageAround(element) {
  const marked = withShadowHosts(element).map((inner) =>
    (inner === element ? inner.parentElement : inner)?.closest("[lang]"),
  );
  return marked.filter(Boolean).pop()?.getAttribute("lang") ?? "";
}

/**
 * As `watchView` would say, without waiting a frame for it.
 * @param {Element} element
 */
export function isNearView(element) {
  const { top, bottom, width } = element.getBoundingClientRect();
  return width > 0 && bottom > -NEAR_PX && top < (element.ownerDocument.defaultView?.innerHeight ?? 0) + NEAR_PX;
}

/**
 * @param {Element} element
 * @param {(inView: boolean) => void} changed
 * @param {AbortSignal} signal
 * @param {number} [share] how much of it must show; without this, it need only be near
 */
export function watchView(element, changed, signal, share) {
  const options = share ? { threshold: share } : { rootMargin: `${NEAR_PX}px` };
  const watcher = new IntersectionObserver((entries) => {
    const { isIntersecting, intersectionRatio } = entries[entries.length - 1];
    changed(isIntersecting && intersectionRatio >= (share ?? 0));
  }, options);
  watcher.observe(element);
  signal.addEventListener("abort", () => watcher.disconnect());
}

/**
 * A move to a denser monitor changes no size, so nothing else tells of it.
 * @param {Window} view
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function watchResolution(view, changed, signal) {
  const follow = () => {
    changed();
    watchResolution(view, changed, signal);
  };
  view
    .matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`)
    ?.addEventListener("change", follow, { once: true, signal });
}

/**
 * Keeps from the host's own shortcuts the keys that work a control or write in a box.
 * @param {ShadowRoot} root
 */
export function stopKeysFromBubbling(root) {
  const keep = (/** @type {Event} */ event) => {
    const { key, altKey, ctrlKey, metaKey } = /** @type {KeyboardEvent} */ (event);
    const isOurs = /^(.|Enter|Backspace|Delete|Home|End|Arrow.*)$/u.test(key) && !(altKey || ctrlKey || metaKey);
    if (isOurs || event.defaultPrevented) event.stopPropagation();
  };
  for (const kind of ["keydown", "keypress", "keyup"]) root.addEventListener(kind, keep);
}
