//! A module that is installed here works as it does under `python3`, and gets a note.

use xshell::cmd;

use crate::solution::goldilocks;
use crate::{assert_ends, built, put_first_on_the_path};

const NOTE: &str = "note: do without the module notebook";

/// Like many a real module, it asks for its own version when it is imported.
const NOTEBOOK: &str = "import importlib.metadata
__version__ = importlib.metadata.version('notebook')";

const METADATA: (&str, &str) = (
    "notebook-1.0.dist-info/METADATA",
    "Name: notebook\nVersion: 1.0\n",
);

/// Asserts that a right file that imports `notebook` is accepted with the [`NOTE`], by
/// a Python in which `files` are installed.
#[track_caller]
fn assert_noted(files: &[(&str, &str)]) {
    let sh = built();
    let folder = tempfile::tempdir().unwrap();
    let venv = folder.path().join("venv");
    let create = cmd!(sh, "python3 -m venv --without-pip {venv}");
    create.read().unwrap();
    put_first_on_the_path(&sh, &venv.join("bin"));

    let ask = "import sysconfig; print(sysconfig.get_path('purelib'))";
    let installed = cmd!(sh, "python3 -c {ask}").read().unwrap();
    for (name, text) in files {
        sh.write_file(format!("{installed}/{name}"), text).unwrap();
    }

    let mine = folder.path().join("mine.py");
    let solution = goldilocks().after("import notebook\n");
    sh.write_file(&mine, solution.source).unwrap();
    let judge = cmd!(sh, "just judge prog0417 nl {mine}");
    assert_ends(judge, 0, &["accepted: all", NOTE]);
}

#[test]
fn it_finds_its_own_version() {
    assert_noted(&[("notebook.py", NOTEBOOK), METADATA]);
}

#[test]
fn it_finds_its_entry_points_and_its_neighbours() {
    let notebook = "import importlib.metadata, pkgutil
[theme] = importlib.metadata.entry_points(group='notebook.themes')
assert 'dark' in [module.name for module in pkgutil.iter_modules()]
theme.load()";
    let entry_points = "[notebook.themes]\ndark = dark\n";
    let files = [
        ("notebook.py", notebook),
        METADATA,
        ("notebook-1.0.dist-info/entry_points.txt", entry_points),
        ("dark.py", ""),
    ];
    assert_noted(&files);
}

/// `pip install --editable` leaves the sources where they are, and adds such a finder.
#[test]
fn it_may_be_installed_by_way_of_a_finder() {
    let finder = "import importlib.machinery, os, sys
SOURCES = os.path.join(os.path.dirname(__file__), 'sources')
class Finder:
    def find_spec(self, name, path, target=None):
        return importlib.machinery.PathFinder.find_spec(name, [SOURCES])
sys.meta_path.append(Finder())";
    for notebook in ["", NOTEBOOK] {
        let files = [
            ("editable.pth", "import editable\n"),
            ("editable.py", finder),
            ("sources/notebook.py", notebook),
            METADATA,
        ];
        assert_noted(&files);
    }
}
