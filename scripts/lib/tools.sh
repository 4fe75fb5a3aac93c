# Sourced by each script. Goes to the project's root, and defines the need_* functions, which install what is
# missing: into .tools or node_modules, except for a C compiler, the browsers and Poppler.
# The scripts must run in macOS's bash 3.2, which has no `mapfile` and takes an empty array to be unset.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS="$PWD/.tools"
PATH="$TOOLS/conda/bin:$TOOLS/bin:$PATH"
WASM=wasm32-unknown-unknown
CONDA_RUST=1.96.0
TRUNK_VERSION=0.21.14

# Trunk 0.21 stops on any NO_COLOR but "true" or "false".
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

has() {
  local name
  for name; do command -v "$name" >/dev/null || return; done
}

is_debian() { grep -qsx ID=debian /etc/os-release; }

fail() {
  echo "error: $*" >&2
  exit 1
}

apt_install() {
  local as_root=
  [ "$(id -u)" = 0 ] || as_root=sudo
  echo "Installing $* with apt-get" >&2
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# Rust links with it.
need_c_compiler() {
  has cc && return
  has apt-get || fail "install a C compiler, and run this again"
  apt_install build-essential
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
  has node npm || fail "install Node.js 20.19+, 22.13+ or 24+, and run this again"
  # With engine-strict in .npmrc, this refuses any other version.
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts --no-audit --no-fund
}

need_trunk() {
  has trunk && return
  # Trunk locks libdeflate 1.23, whose AVX-512 code GCC 16 rejects. These flags leave that code out.
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" \
    cargo install trunk --version $TRUNK_VERSION --locked --debug --root "$TOOLS"
}

need_build_tools() {
  need_node_packages
  need_c_compiler
  need_wasm_rust
  need_trunk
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

can_find() { node --eval "import('./scripts/lib/browsers.mjs').then(({ find }) => process.exit(find('$1') ? 0 : 1))"; }

# Only Debian's packages are used for Chromium and Firefox. Ubuntu's are snaps, which the tests cannot drive.
need_chromium() {
  need_node_packages
  can_find Chromium && return
  if is_debian; then
    apt_install chromium fonts-dejavu-core
  elif has apt-get; then
    npx playwright install --no-shell --with-deps chromium
  else
    npx playwright install --no-shell chromium
  fi
  can_find Chromium || fail "set CHROMIUM to the path of Chromium or Chrome, and run this again"
}

# Installs those of the tests' other programs that this system offers, and lists the rest in MISSING.
want_test_programs() {
  if is_debian; then
    has chromium-headless-shell || apt_install chromium-headless-shell || true
    can_find Firefox || apt_install firefox-esr || true
  fi
  if has apt-get; then
    has WebKitWebDriver xvfb-run xauth || apt_install webkit2gtk-driver xvfb xauth || true
    has pdftoppm || apt_install poppler-utils || true
  elif has brew; then
    has pdftoppm || brew install poppler || true
  fi

  MISSING=
  can_find Firefox || MISSING="$MISSING Firefox"
  has WebKitWebDriver xvfb-run xauth || MISSING="$MISSING WebKit"
  has pdftoppm || MISSING="$MISSING Poppler"
}
