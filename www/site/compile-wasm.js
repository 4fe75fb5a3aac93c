// The site's first script, so that the wasm compiles while the others load and run.

import { files } from "gabata:site";

window.gabataModule = (async () => WebAssembly.compileStreaming(fetch(files.wasm)))().catch(() => undefined);
