use super::*;

/// Bundles a `prog0417` made of `files`, with a `common` of one import.
fn bundle(files: &[(&str, &str)]) -> Result<String, String> {
    let crates = tempfile::tempdir().unwrap();
    let write = |path: &str, text| shell().write_file(crates.path().join(path), text).unwrap();
    write("common/src/lib.rs", "pub use crate::a::A;\n");
    write("prog0115/Cargo.toml", "");
    for (name, text) in files {
        write(&format!("prog0417/src/{name}"), text);
    }
    source_from(crates.path(), "prog0417", Lang::Auto).map_err(|error| error.to_string())
}

fn bundle_library(text: &str) -> Result<String, String> {
    bundle(&[("lib.rs", text)])
}

#[test]
fn modules_follow_their_parent_and_imports_follow_the_move() {
    let files = [
        ("lib.rs", "mod a;\nmod prog0115;\nuse common::A;\n"),
        ("a.rs", "pub(crate) mod b;\nuse crate::B;\n"),
        ("a/b/mod.rs", "fn f() {}\n"),
    ];
    let expected = "
use crate::common::A;

mod a {
use crate::B;

pub(crate) mod b {
fn f() {}
} // mod b
} // mod a

pub mod common {
pub use crate::common::a::A;
} // mod common
";
    let source = bundle(&files).unwrap();
    assert!(source.contains(expected), "{source}");
}

#[test]
fn of_the_doc_comments_only_the_title_stays() {
    let source =
        bundle_library("//! Title.\n//! Gone.\n\n/// Gone.\nfn f() {} // Kept.\n").unwrap();
    assert!(source.starts_with("// Title.\n// Generated"), "{source}");
    assert!(source.contains("file.\n\nfn f() {} // Kept.\n"), "{source}");
}

#[test]
fn a_left_out_item_takes_nothing_with_it() {
    for item in [
        "use a::b; // why",
        "pub(crate) use a::{\n    b, // one; two\n    c,\n};",
        "mod a; // why",
        "mod a { // why\n    fn g() {\n    }\n\n} // why",
    ] {
        let rest = "use std::io;\nfn f() {\n}\n";
        let marked = bundle_library(&format!("/// Doc.\n#[cfg(test)]\n{item}\n{rest}"));
        assert_eq!(marked, bundle_library(rest), "{item}");
    }
}

#[test]
fn a_marker_on_anything_else_is_refused_with_its_place() {
    for (before, after) in [
        ("fn f() {", "eprintln!(\"x\"); // why\nwork();\n}"),
        ("match x {", "1 => a(),\n2 => { b() }\n}"),
        ("struct S {", "field: u8,\n}"),
        ("", "fn g() {}"),
        ("", "use a::b; fn g() {}"),
        ("", "mod a { fn g() {}\n}"),
        ("", "mod a {\n    const S: &str = \"\ntext\";\n}"),
        ("", "#[allow(unused)]\nuse a::b;"),
        ("#[allow(unused)]", "use a::b;\nfn g() {}"),
    ] {
        for marker in ["#[cfg(test)]", "#[cfg(not(submission))]"] {
            let error = bundle_library(&format!("{before}\n{marker}\n{after}\n")).unwrap_err();
            assert!(error.contains("lib.rs:2: cannot bundle this"), "{error}");
        }
    }
}

#[test]
fn blank_lines_in_a_string_stay() {
    let code = "const S: &str = \"a\n\n\nb\";\n";
    assert!(bundle_library(code).unwrap().contains(code));
}

#[test]
fn what_cannot_be_bundled_is_refused_with_its_place() {
    for code in [
        "use rand::Rng;",
        "#[cfg(unix)]",
        "#[cfg(test)]\nfn unfinished() {",
        "const A: &str = include_str!(\"a\");",
        "mod under_an_attribute;",
    ] {
        let error = bundle_library(&format!("#[allow(unused)]\n{code}\n")).unwrap_err();
        assert!(error.contains("lib.rs:2: cannot bundle"), "{error}");
    }
    let error = bundle_library("mod missing;").unwrap_err();
    assert!(error.contains("missing"), "{error}");
}

#[test]
fn a_file_may_be_fifty_thousand_bytes_and_no_more() {
    let room = 50_000 - bundle_library("").unwrap().len();
    assert_eq!(bundle_library(&"x".repeat(room)).unwrap().len(), 50_000);
    let error = bundle_library(&"x".repeat(room + 1)).unwrap_err();
    assert_eq!(error, "prog0417.rs is 50001 bytes; judges take 50000");
}
