# This file must parse on just 1.21, which Ubuntu 24.04 ships.
# Old products are removed here, since xtask may not compile either.

set positional-arguments

# With exec, a signal that just passes on reaches the task, and not only its shell.
xtask := "exec cargo run --quiet --locked --package xtask --"

# List the recipes
help:
    @just --list --unsorted

# Run the quick tests and replay the fixtures: all, one exercise's, or those that match
[no-exit-message]
test exercise="" filter="":
    @{{ xtask }} test "$1" "$2"

# Run the slow tests: inputs near 64 MiB, and long random runs
test-slow:
    cargo test --locked --no-fail-fast --workspace --tests -- --ignored --skip dictionary

# Write the submissions into target/dist; lang is auto, en or nl
dist lang="auto":
    @set -- {{ quote(lowercase(lang)) }}; case "$1" in auto | en | nl) rm -rf "target/dist/$1" "target/dist/$1.tar.gz" ;; esac
    @{{ xtask }} dist "$1"

# Write a problem package for each exercise and language into target/package
package:
    @rm -rf target/package
    @{{ xtask }} package

# Judge your own solutions (EXERCISE LANG FILE...) or, without arguments, have oj judge ours
[no-exit-message]
judge *arguments:
    @{{ xtask }} judge {{ quote(invocation_directory_native()) }} "$@"

# Compile the single files in every edition, warnings denied, with rustc and each other one given
compilers *rustc:
    @{{ xtask }} compilers "$@"

# Time the binaries against their baselines
bench:
    @{{ xtask }} bench

# Check the Rust code and its docs, with warnings denied
lint:
    cargo fmt --all --check
    cargo clippy --locked --workspace --all-targets -- --deny warnings
    cargo clippy --locked --workspace --test recipes -- --deny warnings
    RUSTDOCFLAGS="--deny warnings" cargo doc --locked --workspace --lib --no-deps --document-private-items
