VENV ?= .venv
PYTHON = $(VENV)/bin/python

.PHONY: test wheel lint conformance portability packages fuzz bench

# Every test that needs nothing from outside the project.
test: wheel
	cargo test --all-features
	$(PYTHON) -m pytest

# Builds the wheel, and installs it with the test tools in a virtual environment.
wheel: $(PYTHON)
	$(PYTHON) -m pip install --quiet '.[dev]'

$(PYTHON):
	python3 -m venv $(VENV)

lint: wheel
	cargo fmt --all --check
	cargo fmt --check --manifest-path benches/Cargo.toml
	cargo fmt --check --manifest-path fuzz/Cargo.toml
	cargo fmt --check --manifest-path wasm-test/Cargo.toml
	PYO3_PYTHON=$(abspath $(PYTHON)) cargo clippy --workspace --all-features --all-targets -- -D warnings
	cargo clippy --all-targets -- -D warnings
	cargo clippy --no-default-features -- -D warnings
	cargo clippy --manifest-path benches/Cargo.toml --all-targets -- -D warnings
	cargo clippy --manifest-path fuzz/Cargo.toml -- -D warnings
	cargo clippy --manifest-path wasm-test/Cargo.toml -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --no-deps --all-features
	$(PYTHON) -m ruff check
	$(PYTHON) -m ruff format --check
	$(PYTHON) -m mypy
	$(PYTHON) -m mypy.stubtest go_rules --mypy-config-file pyproject.toml

# The public data in ../shared, or in GO_RULES_DATA, and the longest published counts.
conformance: wheel
	cargo test --all-features --test conformance -- --nocapture
	cargo test --all-features --test suite -- --ignored
	$(PYTHON) -m pytest -m conformance

portability:
	scripts/portability.sh

packages:
	scripts/packages.sh

fuzz:
	scripts/fuzz.sh

# Prints the tables of ratios, and writes them into the docs.
bench: wheel
	$(PYTHON) -m pip install --quiet '.[bench]'
	$(PYTHON) benches/python/report.py
