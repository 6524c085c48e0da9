"""Each game, played whole in each way that a learner or a grader may run it."""

import errno
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

import helpers
from helpers import run

# The script, what a winner types, and what they are told.
GAMES = {
    "hangman": (helpers.HANGMAN, "z\nc\na\nf\ne\n", "Congratulations you win"),
    "wordle": (helpers.WORDLE, "fakes\n?\nfetid\nfakes\n", "you got it!"),
    "jumble": (helpers.JUMBLE / "jumble.py", "1\ncaf\u00e9\n0\n", "you win"),
}

# A host plays the game, and checks that it is left as it was found.
HOST = """
import io, os, pathlib, runpy, sys
source = pathlib.Path("game/main.py").read_text()
sys.path.insert(0, os.path.abspath("game"))
def state():
    streams = [(s, s.encoding, s.errors) for s in (sys.stdin, sys.stdout, sys.stderr)]
    return os.getcwd(), list(sys.argv), list(sys.path), sys.modules["__main__"], streams
{prepare}
before = state()
{play}
assert state() == before
"""
IMPORT = "import main; main.main()"
RUN_PATH = "runpy.run_path('game/main.py', run_name='__main__')"
CELL = "exec(compile(source, '/kernel/1.py', 'exec'), {'__name__': '__main__'})"
INSIDE = "os.chdir('game')"
HOSTS = {
    "import": ("", IMPORT),
    "run_path": ("", RUN_PATH),
    "run_module": ("", "runpy.run_module('main', run_name='__main__', alter_sys=True)"),
    "exec, with the host's __file__": (INSIDE, "exec(source, dict(globals()))"),
    "notebook cell": (INSIDE, CELL),
    "no sys.argv[0]": (f"{INSIDE}; sys.argv = []", CELL),
    "a line already read": ("input()", RUN_PATH),
    "replaced input": ("sys.stdin = io.StringIO(sys.stdin.read())", RUN_PATH),
    "output that is not a file": (
        "sys.stdout = type('Shell', (), dict(encoding=None, errors=None,"
        " write=sys.stdout.write, flush=sys.stdout.flush))()",
        IMPORT,
    ),
    "ascii output": ("sys.stdout.reconfigure(encoding='ascii')", RUN_PATH),
    "twice in a row": ("", f"{IMPORT}; {RUN_PATH}"),
}
HEADERS = {
    "script under another name": "",
    "an author on top": '__author__ = "A learner"\n',
    "a docstring on top": '"""A learner, Prog 6"""\n"""Second try"""\n',
    "a question on top": "input()\n",
}


@pytest.fixture(params=GAMES)
def game(request):
    """Hand the game in as game/main.py; return what to type and what to expect."""
    script, typed, won = GAMES[request.param]
    Path("game").mkdir()
    Path("game/main.py").write_bytes(script.read_bytes())
    for name in "word_list.txt", "wordbank.txt":
        Path("game", name).write_text("caf\u00e9", encoding="utf-8")
    return typed, won


@pytest.mark.parametrize("way", [*HEADERS, "-c", "-m", *HOSTS])
def test_a_whole_game_in_every_host(game, way):
    typed, won = game
    script = Path("game/main.py")
    source = script.read_text()
    foreign = ["-f", "kernel.json"]
    if way in HEADERS:
        setting, command, folder = HEADERS[way], [script], "."
        script.write_text(setting + source)
    elif way in HOSTS:
        setting, command, folder = HOSTS[way][0], ["host.py", *foreign], "."
        Path("host.py").write_text(HOST.format(prepare=setting, play=HOSTS[way][1]))
    elif way == "-c":  # Windows allows no command line as long as a whole script.
        setting, folder = "", "game"
        read = "import pathlib; exec(pathlib.Path('main.py').read_text())"
        command = ["-c", read if os.name == "nt" else source, *foreign]
    else:
        setting, command, folder = "", ["-m", "main"], "game"
    games = 2 if way == "twice in a row" else 1
    typed = "first\n" * ("input()" in setting) + typed * games
    status, out, err = run(*command, cwd=folder, typed=typed)
    assert (status, err) == (0, "")
    assert out.count(won) == games


@pytest.mark.parametrize(
    "play",
    [
        "import jumble.jumble as game; game.main()",
        "runpy.run_path('jumble', run_name='__main__')",
        "runpy.run_module('jumble', run_name='__main__', alter_sys=True)",
    ],
)
def test_a_hosts_argument_is_never_the_wordbank(play):
    helpers.copy_jumble("jumble")
    run("-c", f"import runpy; {play}", "kernel.json", cwd=".", typed="2\nfig\n")
    assert not Path("kernel.json").exists()
    assert Path("jumble/wordbank.txt").read_bytes() == b"lemon\nfig\n"


@pytest.mark.parametrize("launcher", [[], ["-m", "cProfile", "-o", "profile"]])
@pytest.mark.parametrize("script", [helpers.WORDLE, helpers.JUMBLE / "jumble.py"])
def test_a_mistyped_option_from_a_shell_is_pointed_out(launcher, script):
    _, out, err = run(*launcher, script, "--hrad", cwd=".")
    assert out == ""
    assert err.endswith("unrecognized arguments: --hrad\n")


def test_hangman_with_no_file_of_its_own_still_explains_a_missing_list():
    source = helpers.HANGMAN.read_text(encoding="ascii")
    status, _, err = run("-c", source, cwd=".")
    assert status == 1
    assert err.startswith("word_list.txt cannot be read")


@pytest.mark.parametrize("damage", ["sys.stdin = None", "sys.stdin.close()", "pass"])
def test_an_input_that_cannot_be_read_counts_as_its_end(game, damage):
    Path("host.py").write_text(f"import runpy, sys; {damage}; {RUN_PATH}")
    status, out, err = run("host.py", cwd=".", typed=b"\xff")
    assert (status, err) == (0, "")
    assert out.endswith(("lose.\n", "Done\n", "Goodbye!\n"))


def test_from_a_shell_bad_bytes_lose_none_of_the_typing(game):
    typed, won = game
    status, out, err = run("game/main.py", cwd=".", typed=b"\xff\n" + typed.encode())
    assert (status, err) == (0, "")
    assert won in out


def test_a_closed_pipe_ends_a_game_quietly(game):
    gone, pipe = os.pipe()
    os.close(gone)
    result = subprocess.run(
        [sys.executable, "game/main.py"],
        input=b"",
        stdout=pipe,
        stderr=subprocess.PIPE,
        env=helpers.environment(),
    )
    os.close(pipe)
    assert (result.returncode, result.stderr) == (1, b"")


def test_so_does_the_error_that_windows_gives_for_one(game, typing, monkeypatch):
    typing()
    monkeypatch.chdir("game")
    closed = Mock(**{"write.side_effect": OSError(errno.EINVAL, "Invalid argument")})
    monkeypatch.setattr(sys, "stdout", closed)
    with pytest.raises(SystemExit, match="1"):
        exec(Path("main.py").read_text(), {"__name__": "__main__"})
