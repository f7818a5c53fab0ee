set positional-arguments

cargo_test := "cargo test --locked --no-fail-fast"
xtask := "cargo run --quiet --locked --package xtask --"

# List the recipes
help:
    @just --list --unsorted

# Run the quick tests and replay the fixtures: all, one exercise's, or those that match
test exercise="" filter="":
    @{{ if filter != "" { xtask + ' test "$1" "$2"' } else if exercise != "" { cargo_test + ' --package "$1"' } else { cargo_test + " --workspace" } }}

# Run the slow tests: inputs near 64 MiB, and long random runs
test-slow:
    {{ cargo_test }} --workspace --exclude xtask --tests -- --ignored --skip dictionary

# Write the submissions into target/dist; lang is auto, en or nl
dist lang="auto":
    @{{ xtask }} dist "$1"

# Write a problem package for each exercise and language into target/package
package:
    @{{ xtask }} package

# Have oj judge your own solution in file or, without arguments, every submission of ours
judge exercise="" lang="" file="":
    @{{ xtask }} judge {{ if exercise + lang + file == "" { "" } else { '"$1" "$2" ' + quote(join(invocation_directory_native(), file)) } }}

# Compile the single files in every edition, with rustc and each other one given
compilers *rustc:
    @{{ xtask }} compilers "$@"

# Time the binaries against their baselines
bench:
    @{{ xtask }} bench

# Check the Rust code and its docs, with warnings denied
lint:
    cargo fmt --all --check
    cargo clippy --locked --workspace --all-targets -- --deny warnings
    RUSTDOCFLAGS="--deny warnings" cargo doc --locked --workspace --lib --no-deps --document-private-items
