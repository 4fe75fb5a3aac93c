// The thin page around the element, in the site and in the single file.

const game = /** @type {import("../gabata.d.ts").GabataGameElement} */ (document.querySelector("gabata-game"));

/** Keeps the document in the language that the player picks, for screen readers and translators. */
function followLanguage() {
  const follow = () => {
    document.documentElement.lang = game.shadowRoot?.querySelector(".game")?.getAttribute("lang") ?? "en";
  };
  if (game.shadowRoot)
    new MutationObserver(follow).observe(game.shadowRoot, { subtree: true, attributeFilter: ["lang"] });
  follow();
}

async function storeForOffline() {
  // Offline, registering fails, but a worker from an earlier visit is ready all the same.
  navigator.serviceWorker.register("service-worker.js").catch(() => {});
  const { active } = await navigator.serviceWorker.ready;
  // Another app on this host may have a worker whose scope takes this one in.
  if (active?.scriptURL === new URL("service-worker.js", location.href).href) game.dataset.offline = "";
  else navigator.serviceWorker.addEventListener("controllerchange", storeForOffline, { once: true });
}

async function start() {
  await game.ready;
  followLanguage();
  if (game.dataset.app === "site") await storeForOffline();
}

// The element explains a game that cannot start. Sandboxes and plain http have no service workers, and play online.
start().catch(() => {});
