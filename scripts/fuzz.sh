#!/usr/bin/env bash
# Runs each fuzz target, or those named, for FUZZ_SECONDS.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo fuzz --version >/dev/null 2>&1 || cargo install cargo-fuzz --locked
python3 fuzz/seed.py
for target in ${*:-$(cargo fuzz list)}; do
  options=("$target")
  # A script of calls has no magic values to find, and tracing them takes most of the time.
  [ "$target" != game_matches_model ] || options+=(--no-trace-compares)
  # Sanitizers need a nightly compiler. Debug assertions and overflow checks stay on.
  # Quick inputs are favoured, since the naive model is very slow on large boards.
  cargo fuzz run --sanitizer "${FUZZ_SANITIZER:-none}" --codegen-units 16 "${options[@]}" -- \
    -max_total_time="${FUZZ_SECONDS:-60}" -timeout=60 -print_final_stats=1 \
    -entropic_scale_per_exec_time=1
done
