"""However a script ends, both ways of running it say what happened, and where."""

import script_runner

from pathlib import Path

import pytest

import marker_test
import solutions
from judging import HANGMAN, Case, each, jumble, marker
from solutions import END, RESTART

NO_RESTART = "Do not restart your script, or replace it, with os.execl or the like."
NO_STATUS = "TypeError: os._exit needs a whole number"
LOOP = "while True: print(1)"
# Each row is a script's name, its second line, and what a check must say of it.
ENDINGS = [
    (HANGMAN, RESTART, [NO_RESTART, "stopped it at line 2"]),
    (HANGMAN, "subprocess.Popen([sys.executable, *sys.argv])", [NO_RESTART, "line 2"]),
    (HANGMAN, "subprocess.Popen([sys.executable, '-V']).wait(); 1 / 0", ["Division"]),
    (HANGMAN, "os.system(f'cls && python3 {sys.argv[0]}')", [NO_RESTART, "line 2"]),
    (
        HANGMAN,
        "subprocess.run(args=[sys.executable, __file__])",
        [NO_RESTART, "line 2"],
    ),
    (HANGMAN, "subprocess.call(['py', '-3', __file__])", [NO_RESTART, "line 2"]),
    (
        HANGMAN,
        f"subprocess.Popen('title {HANGMAN}', shell=True).wait(); 1 / 0",
        ["Division"],
    ),
    (HANGMAN, "os.write(2, b'Timeout (0:00:05)!'); os.abort()", ["had to stop"]),
    (HANGMAN, "os.abort()", ["Python itself stopped at line 2"]),
    (HANGMAN, "__import__(os.name)._exit(1)", ["Python itself stopped at some point"]),
    (HANGMAN, "__import__(os.name)._exit(0)", ["Python itself stopped at some point"]),
    (HANGMAN, "os._exit()", [NO_STATUS, "line 2"]),
    (HANGMAN, "os._exit('Bye')", [NO_STATUS, "line 2"]),
    ("M\u00fcller_Anna_Hangman.py", LOOP, ["had to stop at line 2"]),
    ("\u674e_Na_Hangman.py", LOOP, ["had to stop at line 2"]),
]


def ending(name, line, check):
    return Case(((name, f"import os, subprocess, sys\n{line}"),), check, "test_")


@each(
    "checklist, marked, expected",
    [
        (line, ending(name, line, "hangman"), ending(name, line, "marker"), expected)
        for name, line, expected in ENDINGS
    ],
)
def test_both_hosts_name_an_odd_ending_once(verdict, checklist, marked, expected):
    (advice,) = verdict(checklist)
    assert len(verdict(marked)) == 1
    for said in advice, marker_test.report(HANGMAN, verdict(marked)):
        assert all(words in said for words in expected), said
        assert ("loop" in said) == ("had to stop" in said) == ("had to" in expected[0])


@pytest.mark.parametrize(
    ("command", "restart"),
    [
        ("python hangman.py", True),
        ("clear; /usr/bin/python3.12 -u -W ignore ./hangman.py again", True),
        ("echo Again && PY -3 Hangman.py", True),
        (r'"C:\Program Files\python.exe" "C:\My games\hangman.py"', True),
        (["python3", Path("my games/hangman.py")], True),
        (["/bin/sh", "-c", 'python "my games/hangman.py"'], True),
        ("python draw_hangman.py", False),
        ("python hangman.py.bak", False),
        ("python draw.py hangman.py", False),
        ("python -m pyflakes hangman.py", False),
        ("title hangman.py", False),
        ("echo Run python hangman.py to play again", False),
        (["notepad", "hangman.py"], False),
    ],
)
@pytest.mark.parametrize("twin", [script_runner, marker_test])
def test_a_restart_runs_python_on_the_whole_name(monkeypatch, twin, command, restart):
    monkeypatch.setattr("sys.argv", ["copy/hangman.py"])
    assert bool(twin.is_a_restart(command)) == restart


LATE = (
    "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(1); print(1)'])"
)


@each("case", [("late", ending(HANGMAN, f"{LATE}; 1 / 0", "hangman"))])
def test_a_program_that_prints_after_the_script_ends_hides_no_outcome(verdict, case):
    assert "ZeroDivisionError" in verdict(case)[0]


@each("case", [("test.py", ending("test.py", LOOP, "marker"))])
def test_a_line_of_the_check_is_not_taken_for_the_scripts(verdict, case):
    assert verdict(case)["stuck"].endswith("had to stop at line 2.")


@each(
    "case, expected",
    [
        ("restart", jumble(7, {solutions.RETRY: RESTART}), NO_RESTART),
        ("no status", jumble(7, {solutions.RETRY: "import os; os._exit()"}), NO_STATUS),
    ],
)
def test_an_odd_ending_in_a_function_is_named_too(verdict, case, expected):
    assert expected in verdict(case)[0]


@each("case", [("a win", marker({END: f"{END}; {RESTART}"}))])
def test_the_marker_check_gives_the_guesses_before_a_restart(verdict, case):
    assert "The check typed: a z n b\n" in verdict(case)["restart"]


def test_a_pick_that_a_bare_except_keeps_from_the_check_is_not_called_judged(capsys):
    endless = "import os\nwhile True:\n    try: os._exit(0)\n    except: pass"
    Path(HANGMAN).write_text(solutions.HANGMAN + endless)
    assert marker_test.broken_rules(Path(HANGMAN)) == {}
    assert capsys.readouterr().out == (
        f"{HANGMAN}: the pick of the word was not judged,"
        " as the check could play only 1 of its 1200 games.\n"
    )
