//! Links the library as the wasm module. Its exports are in `web`.

use gabata as _;
