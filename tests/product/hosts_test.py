"""Each game, played whole in each way that a learner or a grader may run it."""

import os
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
    remarks = "-f" in command and "sys.argv" not in setting and "Hangman!" not in out
    notes = games if remarks else 0
    assert err.count("\n") == err.count(" Not used: -f kernel.json\n") == notes


def test_importing_starts_nothing(game):
    assert run("-c", "import main", cwd="game") == (0, "", "")


@pytest.mark.parametrize("key", ["\x03", "\x04"])
@pytest.mark.parametrize(
    ("game", "typed", "prompt", "ending"),
    [
        ("hangman", "z", "guess: ", "\nThe word was: caf\u00e9\nSorry, you lose.\n"),
        ("wordle", "z", "random one: ", "\nExiting\nDone\n"),
        ("jumble", "9", "choice: ", "\nGoodbye!\n"),
        ("jumble", "1", "answer: ", "\nThe word was caf\u00e9.\nGoodbye!\n"),
        ("jumble", "2", "words: ", "\nGoodbye!\n"),
    ],
    indirect=["game"],
)
def test_a_game_can_be_left_on_a_terminal(game, typed, prompt, ending, key):
    with helpers.Terminal("main.py", cwd="game") as terminal:
        terminal.read(": ")
        terminal.type(typed + "\n")
        terminal.read(prompt)
        terminal.press_ctrl_c() if key == "\x03" else terminal.type(key)
        shown = terminal.read()
        assert shown.endswith(ending)
        assert "Traceback" not in shown
        assert terminal.status() == 0


def test_hangman_with_no_file_of_its_own_still_explains_a_missing_list():
    source = helpers.HANGMAN.read_text(encoding="ascii")
    status, _, err = run("-c", source, cwd=".")
    assert status == 1
    assert err.startswith("word_list.txt cannot be read")


def test_typing_that_is_not_text_gives_one_line_and_a_failing_status(game):
    status, _, err = run("game/main.py", cwd=".", typed=b"caf\xe9")
    assert (status, err.count("\n")) == (1, 1)
    assert err.startswith("The game had to stop: ")


@pytest.mark.parametrize("game", ["hangman", "jumble"], indirect=True)
def test_a_letter_that_the_console_cannot_show_gives_one_line_and_fails(game):
    status, _, err = run("game/main.py", cwd=".", typed="1", PYTHONIOENCODING="ascii")
    assert (status, err.count("\n")) == (1, 1)
    assert err.startswith("The game had to stop: ")


@pytest.mark.skipif(os.name == "nt", reason="Windows gives it no error of its own.")
def test_a_closed_pipe_gives_no_traceback(game):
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
    assert result.returncode != 0
    assert result.stderr.startswith(b"The game had to stop: ")
    assert b"Traceback" not in result.stderr
