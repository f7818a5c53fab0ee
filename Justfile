set positional-arguments

xtask := "cargo run --quiet --locked --package xtask --"

# List the recipes
help:
    @just --list --unsorted

# Run every test and replay every fixture, or only one exercise's
test exercise="":
    cargo test --locked {{ if exercise == "" { "--workspace" } else { "--package " + quote(exercise) } }}

# Write the submissions into target/dist; lang is auto, en or nl
dist lang="auto":
    @{{ xtask }} dist "$1"

# Have oj judge every submission on the fixtures
judge:
    @{{ xtask }} judge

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
