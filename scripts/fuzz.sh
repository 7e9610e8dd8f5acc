#!/usr/bin/env bash
# Runs each fuzz target, or those named, for FUZZ_SECONDS.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo fuzz --version >/dev/null 2>&1 || cargo install cargo-fuzz --locked
python3 fuzz/seed.py
for target in ${*:-$(cargo fuzz list)}; do
  # Sanitizers need a nightly compiler. Debug assertions and overflow checks stay on.
  cargo fuzz run --sanitizer "${FUZZ_SANITIZER:-none}" --codegen-units 16 "$target" -- \
    -max_total_time="${FUZZ_SECONDS:-60}" -timeout=60 -print_final_stats=1
done
