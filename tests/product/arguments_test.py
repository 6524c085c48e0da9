"""A game obeys its own arguments however it is started, and never a host's."""

from pathlib import Path

import pytest

from helpers import HANGMAN, WORDLE, copy_jumble, run

JUMBLE = "jumble/jumble.py"
ADD = "2\nfig\n"
NOT_HARD = "fakes\nfetid\nround\n"

# Programs that start the script that their own first argument names.
SETS_ARGV = "import os, runpy, sys; del sys.argv[0]; script = sys.argv[0]; "
RUN_PATH = SETS_ARGV + "runpy.run_path(script, run_name='__main__')"
CALL_MAIN = SETS_ARGV + "sys.argv[0] = 'prog'; runpy.run_path(script)['main']()"
TEST = "import unittest; " + RUN_PATH
LAUNCHERS = {
    "shell": [],
    "profiler": ["-m", "cProfile", "-o", "profile"],
    "debugger": ["-c", RUN_PATH],
    "main()": ["-c", CALL_MAIN],
    "a test that sets sys.argv": ["-c", TEST],
}


@pytest.fixture(autouse=True)
def bundled(empty_working_folder):
    return copy_jumble("jumble")


@pytest.mark.parametrize("launcher", LAUNCHERS.values(), ids=list(LAUNCHERS))
def test_own_arguments_are_obeyed(launcher, bundled):
    _, out, err = run(*launcher, WORDLE, "--hard", cwd=".", typed=NOT_HARD)
    assert "Hard mode: letter 1 must be F." in out
    assert err == ""
    Path("old.csv").write_bytes(b"plum\n")
    for name in "new.txt", "NEW2.TXT", "old.csv":
        assert run(*launcher, JUMBLE, name, cwd=".", typed=ADD)[2] == ""
        assert Path(name).read_bytes().endswith(b"fig\n")
    assert bundled.read_bytes() == b"lemon\n"


@pytest.mark.parametrize(
    "start",
    [
        "import jumble; jumble.main()",
        "import runpy; runpy.run_path('jumble', run_name='__main__')",
        "import runpy; runpy.run_module('jumble', run_name='__main__', alter_sys=True)",
    ],
)
def test_jumble_run_as_a_folder_takes_a_wordbank(start):
    run("-c", start, "mine.txt", cwd=".", typed=ADD)
    assert Path("mine.txt").read_bytes() == b"fig\n"


def test_after_its_folder_a_name_may_start_with_one(bundled):
    assert run("jumble", "./-mine.txt", cwd=".", typed=ADD)[2] == ""
    assert Path("-mine.txt").read_bytes() == b"fig\n"
    assert bundled.read_bytes() == b"lemon\n"


@pytest.mark.parametrize(
    ("launcher", "slip"),
    [("shell", "-hard"), ("debugger", "--hrad"), ("shell", "--har")],
)
@pytest.mark.parametrize(
    ("script", "typed", "won"),
    [
        (WORDLE, "fakes\n" * 2, "got it"),
        (JUMBLE, "1\nlemon", "win"),
    ],
    ids=["wordle", "jumble"],
)
def test_an_unknown_argument_gets_one_line_and_play_goes_on(
    launcher, slip, script, typed, won
):
    status, out, err = run(*LAUNCHERS[launcher], script, slip, cwd=".", typed=typed)
    assert (status, err.count("\n")) == (0, 1)
    assert err.endswith(f" Not used: {slip}\n")
    assert won in out


def test_hangman_ignores_arguments():
    Path("word_list.txt").write_text("ox")
    status, out, err = run(HANGMAN, "--hard", cwd=".", typed="o\nx")
    assert (status, err) == (0, "")
    assert "you win" in out


def test_wordle_points_out_an_unknown_argument_even_in_a_test(wordle_game):
    assert wordle_game("x", options="-q").err.endswith(" Not used: -q\n")


@pytest.mark.parametrize(
    "arguments", ["-v mine.txt", "words.py", " mine.txt", "mine", "-- -mine.txt"]
)
@pytest.mark.parametrize("launcher", ["shell", "a test that sets sys.argv"])
def test_the_player_is_told_when_a_named_wordbank_is_not_used(
    bundled, launcher, arguments
):
    err = run(*LAUNCHERS[launcher], JUMBLE, *arguments.split(" "), cwd=".", typed=ADD)[
        2
    ]
    assert err == f"The wordbank is {bundled.resolve()}. Not used: {arguments}\n"
    assert not Path(arguments.split()[-1]).exists()


@pytest.mark.parametrize(
    "arguments",
    [
        "-v",
        "test_main",
        "discover -s tests",
        "tests",
        "tests/test_main.py -q",
        "MAIN.PY",
        "tests/test_main.py::test_game",
        "-q tests/test_main.py --tb=short",
        "--log-file log.txt",
        "-f kernel.json",
    ],
)
def test_jumble_never_takes_a_hosts_file_for_the_wordbank(
    bundled, typing, monkeypatch, capsys, arguments
):
    Path("tests").mkdir()
    files = [*map(Path, ["tests/test_main.py", "MAIN.PY", "log.txt", "kernel.json"])]
    for file in files:
        file.touch()
    typing("2", "fig")
    monkeypatch.setattr("sys.argv", ["runner", *arguments.split()])
    names = {"__name__": "__main__", "__file__": JUMBLE}
    exec(Path(JUMBLE).read_text(encoding="utf-8"), names)
    assert bundled.read_bytes() == b"lemon\nfig\n"
    assert not any(file.read_bytes() for file in files)
    assert capsys.readouterr().err.endswith(f" Not used: {arguments}\n")
