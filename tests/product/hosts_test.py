"""Each game, played whole in each way that a learner or a grader may run it."""

import os
import re
import subprocess
import sys
from pathlib import Path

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
    assert status == 0
    assert out.count(won) == games
    notes = games if "-f" in command and "sys.argv" not in setting else 0
    assert err.count("\n") == err.count(" Not used: -f kernel.json\n") == notes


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


def test_bytes_that_are_not_text_are_a_typing_mistake(game):
    typed, won = game
    first, rest = typed.split("\n", 1)
    with helpers.Terminal("game/main.py", cwd=".") as terminal:
        terminal.type(f"{first}\n".encode() + b"\xff\ncaf\xc3\n" * 4 + rest.encode())
        screen = terminal.read()
        assert terminal.status() == 0
    assert len(re.findall("not a letter|exactly five|Type a word", screen)) == 8
    assert won in screen


def test_a_piped_file_that_ends_in_mid_letter_has_ended(game):
    status, out, err = run("game/main.py", cwd=".", typed=b"1\ncaf\xe9")
    assert (status, err) == (0, "")
    assert out.endswith(("lose.\n", "Done\n", "Goodbye!\n"))


def test_with_no_output_at_all_a_game_ends_as_if_the_player_left(game):
    host = f"import runpy, sys; sys.stdout = None; {RUN_PATH}"
    assert run("-c", host, cwd=".", typed=game[0]) == (0, "", "")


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


@pytest.mark.parametrize("broken", ["sys.stdout.write", "builtins.input"])
@pytest.mark.parametrize(
    ("code", "status"),
    [
        ("EPIPE", 1),
        ("EINVAL", 1),  # What Windows gives for a closed pipe.
        ("EIO", "The game had to stop: [Errno 5] Broken"),
    ],
)
def test_only_a_closed_output_is_silent_and_the_host_keeps_its_own(
    game, broken, code, status
):
    host = f"""
import errno, runpy, sys
from unittest.mock import patch
with patch({broken!r}, side_effect=OSError(errno.{code}, "Broken")):
    try:
        {RUN_PATH}
    except SystemExit as stop:
        status = stop.code
print("The host got", repr(status))"""
    result, out, err = run("-c", host, cwd=".")
    assert (result, err) == (0, "")
    assert out.endswith(f"The host got {status!r}\n")
