// Browsers make no click of a tap while another finger is on the screen, as one often is at the edge of a kiosk.

/** A finger that moves further than this is pinching or scrolling. */
const TAP_REACH_PX = 15;
/** Where a browser does make that click, it comes within this time. */
const OWN_CLICK_MS = 100;

/**
 * @param {ShadowRoot} root
 * @param {AbortSignal} signal
 */
export function clickForSecondFinger(root, signal) {
  /** @type {Map<number, PointerEvent>} */
  const presses = new Map();
  let clickedAt = -Infinity;
  /** @type {(kind: string, listener: (event: PointerEvent) => void) => void} */
  const listen = (kind, listener) =>
    root.addEventListener(kind, (event) => listener(/** @type {PointerEvent} */ (event)), { capture: true, signal });

  listen("pointerdown", (press) => {
    clickedAt = -Infinity;
    if (press.pointerType === "touch" && !press.isPrimary) presses.set(press.pointerId, press);
  });
  listen("pointercancel", ({ pointerId }) => presses.delete(pointerId));
  // Not while capturing, so that the game hears of the release before the click.
  root.addEventListener(
    "pointerup",
    (event) => {
      const { pointerId, clientX, clientY, target, timeStamp } = /** @type {PointerEvent} */ (event);
      const press = presses.get(pointerId);
      presses.delete(pointerId);
      if (!press || Math.hypot(clientX - press.clientX, clientY - press.clientY) > TAP_REACH_PX) return;
      target?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, composed: true, detail: 1 }));
      clickedAt = timeStamp;
    },
    { signal },
  );
  listen("click", (click) => {
    if (click.timeStamp - clickedAt > OWN_CLICK_MS) return;
    click.preventDefault();
    click.stopImmediatePropagation();
  });
}
