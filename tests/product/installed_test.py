"""An installed Jumble's own wordbank. CI also plays a real install."""

from pathlib import Path

import pytest

from helpers import copy_jumble, run

COMMAND = "from jumble.installed import main; main()"  # As in pyproject.toml.
MODULE = "import runpy; runpy.run_module('jumble', run_name='__main__')"
RECORD = Path("classroom_word_games-1.0.0.dist-info")  # pip leaves it by the package.
OWN = Path("home/.local/share/jumble/wordbank.txt")


@pytest.fixture(autouse=True)
def bundled(empty_working_folder):
    return copy_jumble("jumble")


def command(
    typed, *arguments, platform="linux", before="", start=COMMAND, status=0, **settings
):
    """Run the command for a new user of that platform; return what it printed."""
    home = str(Path("home").resolve())
    user = {"HOME": home, "USERPROFILE": home, "XDG_DATA_HOME": "", "APPDATA": ""}
    pretend = f"import os, shutil, sys, tempfile; sys.platform = {platform!r}"
    script = "\n".join([pretend, before, start])
    result, out, err = run(
        "-c", script, *arguments, cwd=".", typed=typed, **{**user, **settings}
    )
    assert result == status
    return out, err


@pytest.mark.parametrize("start", [COMMAND, MODULE, "import jumble; jumble.main()"])
def test_added_words_go_to_the_users_copy_and_survive_a_reinstall(bundled, start):
    RECORD.mkdir()
    command("2\nfig\n", start=start)
    assert bundled.read_bytes() == b"lemon\n"
    bundled.write_text("mango\n")
    command("2\nplum\n", start=start)
    assert OWN.read_bytes() == b"lemon\nfig\nplum\n"


def test_a_folder_that_pip_did_not_install_keeps_its_own_words(bundled):
    for name in "other-1.0.dist-info", "classroom_word_games-1.0.0":
        Path(name).mkdir()
    command("2\nfig\n", start=MODULE)
    assert (bundled.read_bytes(), OWN.exists()) == (b"lemon\nfig\n", False)


@pytest.mark.parametrize("links", ["os.link", "lambda *_: os.stat('no links')"])
def test_two_first_runs_keep_each_others_words(links):
    overtake = f"""
os.link = {links}
def overtaken(*names, copy=shutil.copyfile):
    shutil.copyfile = copy
    {COMMAND}
    return copy(*names)
shutil.copyfile = overtaken"""
    assert command("2\nfig\n\n0\n2\nplum\n", before=overtake)[1] == ""
    assert list(OWN.parent.iterdir()) == [OWN]
    assert OWN.read_bytes() == b"lemon\nfig\nplum\n"


def test_the_copy_is_made_in_its_own_folder_and_leaves_nothing_if_it_fails():
    full_disk = """
def copyfile(source, copy):
    open(copy, "w").close()
    print(os.path.dirname(copy))
    raise OSError(28, "No space left on device")
shutil.copyfile = copyfile"""
    out, _ = command("", before=full_disk, status=1)
    assert OWN.parent.samefile(out.strip())
    assert list(OWN.parent.iterdir()) == []


def test_a_named_wordbank_needs_no_copy():
    RECORD.mkdir()
    command("2\nfig\n", "mine.txt")
    command("2\nplum\n", start="import jumble; jumble.main('mine.txt')")
    assert Path("mine.txt").read_bytes() == b"fig\nplum\n"
    assert not Path("home").exists()


def test_without_a_data_folder_jumble_stops_and_asks_for_a_wordbank(bundled):
    Path("home").touch()
    out, err = command("2\nfig\n", status=1)
    assert (out, err.count("\n")) == ("", 1)
    assert err.endswith(". Name a wordbank instead, as in: jumble words.txt\n")
    assert bundled.read_bytes() == b"lemon\n"


@pytest.mark.parametrize(
    ("platform", "variable", "value", "folder"),
    [
        ("linux", "XDG_DATA_HOME", "relative", "home/.local/share"),
        ("linux", "XDG_DATA_HOME", "{here}/data", "data"),
        ("darwin", "XDG_DATA_HOME", "{here}/data", "home/Library/Application Support"),
        ("win32", "APPDATA", "{here}/roaming", "roaming"),
        ("win32", "APPDATA", "", "home/AppData/Roaming"),
    ],
)
def test_the_copy_is_in_the_platforms_data_folder(platform, variable, value, folder):
    command("", platform=platform, **{variable: value.format(here=Path.cwd())})
    assert Path(folder, "jumble/wordbank.txt").read_bytes() == b"lemon\n"
