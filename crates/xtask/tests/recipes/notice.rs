//! The table of Dutch spelling does not travel without its terms.

use std::path::Path;

use testkit::text;
use xshell::cmd;

use crate::{assert_ends, copy_with};

#[test]
fn each_archive_and_package_that_holds_the_table_holds_the_whole_notice() {
    let (sh, _copy) = copy_with(&[]);
    sh.create_dir("unpacked").unwrap();
    for lang in ["auto", "en", "nl"] {
        assert_ends(cmd!(sh, "just dist {lang}"), 0, &[]);
        let unpack = cmd!(sh, "tar -xf target/dist/{lang}.tar.gz -C unpacked");
        assert_ends(unpack, 0, &[]);
    }
    for path in sh.read_dir("target/package").unwrap() {
        if path.is_file() {
            let name = path.file_stem().unwrap();
            assert_ends(cmd!(sh, "unzip {path} -d unpacked/{name}"), 0, &[]);
        }
    }

    let notice = text(Path::new("crates/common/dictionaries/NOTICE")).unwrap();
    let mut holders = Vec::new();
    for folder in sh.read_dir("unpacked").unwrap() {
        let search = cmd!(sh, "grep -rq DUTCH_RUNS {folder}");
        if search.output().is_ok() {
            assert_eq!(sh.read_file(folder.join("NOTICE")).unwrap(), notice);
            holders.push(folder.file_name().unwrap().to_owned());
        }
    }
    assert_eq!(holders, ["auto", "en", "nl", "prog0417en", "prog0417nl"]);
}
