//! The files that editors and file managers leave beside a person's own.

/// What Windows and macOS know about a folder.
const NAMES: [&str; 4] = ["desktop.ini", "ehthumbs.db", "thumbs.db", "icon\r"];

/// The start of the lock file of Microsoft Office.
const LOCK: &str = "~$";

/// Backups and swap files, and the mark that Windows puts on a download.
const ENDINGS: [&str; 10] = [
    "~",
    ".bak",
    ".orig",
    ".save",
    ".swo",
    ".swp",
    ".tmp",
    "___jb_old___",
    "___jb_tmp___",
    "zone.identifier",
];

/// In WSL, each extra stream of a file from Windows becomes a file `NAME:STREAM`.
/// nano numbers its further backups.
const PARTS: [&str; 4] = [".in:", ".out:", ".snap:", ".save."];

/// Whether a file with this `name` is one of them.
pub(crate) fn is_leftover(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_saved_by_emacs = name.starts_with('#') && name.ends_with('#');
    let is_a_fixtures = [".in", ".out", ".snap"].iter().any(|e| name.ends_with(e));
    is_saved_by_emacs
        || name.starts_with(LOCK)
        || NAMES.contains(&name.as_str())
        || ENDINGS.iter().any(|ending| name.ends_with(ending))
        || (PARTS.iter().any(|part| name.contains(part)) && !is_a_fixtures)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_program_leaves_is_a_leftover() {
        let names = "mine.in:Zone.Identifier mine.txt\u{f03a}Zone.Identifier \
            mine.out:com.dropbox.attrs mine.in~ mine.in.~2~ #mine.in# mine.in.bak mine.BAK \
            mine.out.orig mine.in.save mine.in.save.1 mine.in.swp ~$mine.in mine.in___jb_tmp___ \
            Thumbs.db desktop.ini Desktop.ini Icon\r";
        for name in names.split(' ') {
            assert!(is_leftover(name), "{name}");
        }
    }

    #[test]
    fn what_a_person_makes_is_not() {
        let names = "mine.in mine.out mine.snap.new mine.txt mine.in.txt mine.IN mine #1.in \
            c#.in a~b.in to:do.txt 10:30.in big.save.in old.bak.in thumbs.in";
        for name in names.split(' ') {
            assert!(!is_leftover(name), "{name}");
        }
    }
}
