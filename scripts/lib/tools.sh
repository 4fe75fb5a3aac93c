# Sourced by each script. Goes to the project's root, and defines the need_* functions, which install what is
# missing: into .tools or node_modules, except for browsers, which only the system's package manager has.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS="$PWD/.tools"
PATH="$TOOLS/conda/bin:$TOOLS/bin:$PATH"
WASM=wasm32-unknown-unknown
CONDA_RUST=1.96.0
TRUNK_VERSION=0.21.14

has() { command -v "$1" >/dev/null; }

fail() {
  echo "error: $*" >&2
  exit 1
}

can_build_wasm() { has rustc && [ -d "$(rustc --print target-libdir --target $WASM 2>/dev/null)" ]; }

need_wasm_rust() {
  can_build_wasm && return
  local conda
  for conda in micromamba mamba conda; do
    if has $conda; then
      echo "Installing Rust for WebAssembly, and Trunk, in .tools" >&2
      $conda create --yes --quiet --prefix "$TOOLS/conda" --override-channels --channel conda-forge \
        rust=$CONDA_RUST rust-std-$WASM=$CONDA_RUST trunk=$TRUNK_VERSION
      hash -r
      return
    fi
  done
  has rustup || fail "install Rust with rustup, or install micromamba, and run this again"
  rustup target add $WASM
}

need_node_packages() {
  has npm || fail "install Node.js 20.19 or later, and run this again"
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts --no-audit --no-fund
}

need_build_tools() {
  need_node_packages
  need_wasm_rust
  has trunk || cargo install trunk --version $TRUNK_VERSION --locked --debug --root "$TOOLS"
  # Trunk downloads a ready-built wasm-bindgen from GitHub. A set-up from conda-forge, which has none, may be unable to.
  local bindgen
  bindgen=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
  if [ -d "$TOOLS/conda" ] && [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ]; then
    cargo install wasm-bindgen-cli --version "$bindgen" --locked --bin wasm-bindgen --debug --root "$TOOLS"
    hash -r
  fi
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  has rustup || fail "install rustfmt and clippy, and run this again"
  rustup component add rustfmt clippy
}

# need_program DEBIAN_PACKAGES COMMAND...: any one of the commands will do.
need_program() {
  local packages=$1 command as_root=
  shift
  for command; do has "$command" && return; done
  has apt-get || fail "install $1 (Debian calls it $packages), and run this again"
  [ "$(id -u)" = 0 ] || as_root=sudo
  echo "Installing $packages with apt-get" >&2
  $as_root apt-get update -qq
  # shellcheck disable=SC2086 # There may be several packages.
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $packages >/dev/null
}

need_chromium() {
  need_program "chromium fonts-dejavu-core" "${CHROMIUM:-chromium}" chromium-browser google-chrome
}

need_all_browsers() {
  need_chromium
  # Other systems lack this quicker build, and the tests then use the whole browser.
  if grep -qsx ID=debian /etc/os-release; then need_program chromium-headless-shell chromium-headless-shell; fi
  need_program firefox-esr "${FIREFOX:-firefox-esr}" firefox
  need_program webkit2gtk-driver WebKitWebDriver
  need_program "xvfb xauth" xvfb-run
  need_program poppler-utils pdftoppm
}
