#!/usr/bin/env bash
# Installs the project in each way that users can, outside the checkout, and runs the README's
# examples there. It packages what is committed. Needs micromamba, for the newest Python.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
tools=${GO_RULES_TOOLS:-$HOME/.cache/go-rules}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The README's first block of code in a language.
example() { awk "/^\`\`\`$1\$/ { inside = 1; next } inside && /^\`\`\`/ { exit } inside" "$checkout/README.md"; }

git clone --quiet . "$scratch/clone"
cd "$scratch/clone"
# What is checked here is the packaging, so the builds are shared and hardly optimised.
export CARGO_TARGET_DIR=$checkout/target/packages
export CARGO_PROFILE_WHEEL_OPT_LEVEL=1 CARGO_PROFILE_WHEEL_LTO=off CARGO_PROFILE_WHEEL_CODEGEN_UNITS=16
export CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=0

cargo publish --dry-run --registry crates-io --package go-rules
cargo package --no-verify --package go-rules
mkdir "$scratch/crate"
tar -xzf "$CARGO_TARGET_DIR"/package/go-rules-*.crate -C "$scratch/crate" --strip-components 1
for source in "--path $scratch/crate" "--git file://$scratch/clone"; do
  rm -rf "$scratch/user"
  cargo new --quiet --vcs none "$scratch/user"
  example rust >"$scratch/user/src/main.rs"
  # shellcheck disable=SC2086 # an option and its value
  (cd "$scratch/user" && cargo add --quiet go-rules $source && cargo run --quiet)
done

[ -x "$tools/python/bin/python" ] ||
  micromamba create --quiet --yes --prefix "$tools/python" -c conda-forge 'python>=3.13' pip
python3 -m venv "$scratch/build"
"$scratch/build/bin/pip" install --quiet maturin
"$scratch/build/bin/maturin" build --out "$scratch/dist"
"$scratch/build/bin/maturin" sdist --out "$scratch/dist"
cd "$scratch"
example python >example.py
for python in python3 "$tools/python/bin/python"; do
  for source in dist/*.whl dist/*.tar.gz "git+file://$scratch/clone"; do
    "$python" -m venv --clear venv
    venv/bin/pip install --quiet --no-compile "$source"
    venv/bin/python example.py
    venv/bin/go-rules --help >/dev/null
    echo "$source works on $(venv/bin/python --version)"
  done
done

[ -x "$tools/actionlint/bin/actionlint" ] ||
  micromamba create --quiet --yes --prefix "$tools/actionlint" -c conda-forge actionlint
"$tools/actionlint/bin/actionlint" "$checkout"/.github/workflows/*.yml
