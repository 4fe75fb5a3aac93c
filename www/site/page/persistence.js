// Asks the browser not to evict what is stored.

const MOVES_WORTH_KEEPING = 10;

/** Firefox is the one browser that would put a question to the player, and no API says which will. */
export async function persist() {
  if (!navigator.userAgent.includes("Firefox/")) await navigator.storage?.persist?.();
}

/** @param {import("../../gabata.d.ts").GabataGameElement} game */
export function persistAfterSomeMoves(game) {
  const asked = new AbortController();
  const consider = () => {
    const moves = game.record.match(/\b[a-f][1-3]\b/g) ?? [];
    if (moves.length < MOVES_WORTH_KEEPING || game.shadowRoot?.querySelector("[data-kiosk]")) return;
    asked.abort();
    persist().catch(() => {});
  };
  game.addEventListener("gabata-move", consider, { signal: asked.signal });
}
