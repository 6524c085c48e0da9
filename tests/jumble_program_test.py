"""Jumble as a whole program."""

import shutil
from pathlib import Path

import pytest

from helpers import JUMBLE, ROOT, Terminal, interrupt, run
from jumble import menu

TASKS = [
    "select_word",
    "jumble_word",
    "add_word",
    "check_answer",
    "get_user_command",
    "play",
]


@pytest.mark.parametrize(
    ("folder", "start"),
    [
        ("jumble", ["-m", "jumble"]),
        ("jumble", ["jumble"]),
        ("my game.2", ["my game.2"]),
    ],
)
def test_the_folder_works_copied_out_alone(folder, start):
    shutil.copytree(JUMBLE, folder)
    copy = Path(folder, "wordbank.txt")
    copy.write_bytes(b"lemon\n")
    status, out, err = run(*start, cwd=".", typed="1\nlemon\n2\nfig\n\n0\n")
    assert (status, err) == (0, "")
    assert "you win" in out
    assert out.count("Your choice: ") == 3
    assert copy.read_bytes() == b"lemon\nfig\n"


def test_a_refused_wordbank_goes_back_to_the_menu():
    status, out, err = run(JUMBLE, "new.txt", cwd=".", typed="1\n2\nfig\n\n1\nfig\n0\n")
    assert status == 0
    assert err.startswith("new.txt cannot be read")
    assert err.count("\n") == 1
    assert "you win" in out


def test_ctrl_c_while_the_wordbank_loads(bank, typing, capsys, monkeypatch):
    monkeypatch.setattr("random.choice", interrupt)
    typing("1")
    menu.run_menu(str(bank))
    assert capsys.readouterr().out.endswith("\nGoodbye!\n")


def test_help_names_the_wordbank():
    status, out, _ = run(JUMBLE, "--help", cwd=".")
    assert status == 0
    assert "[wordbank]" in out


@pytest.mark.parametrize("key", ["\x03", "\x04"])
@pytest.mark.parametrize(
    ("choice", "prompt"), [("9", "choice: "), ("1", "answer: "), ("2", "words: ")]
)
def test_every_prompt_can_be_left_on_a_terminal(bank, key, choice, prompt):
    with Terminal(JUMBLE, bank, cwd=".") as terminal:
        terminal.read("choice: ")
        terminal.type(choice + "\n")
        terminal.read(prompt)
        terminal.press_ctrl_c() if key == "\x03" else terminal.type(key)
        ending = terminal.read()
        assert terminal.status() == 0
    assert ending.endswith("\nGoodbye!\n")
    assert "Traceback" not in ending


@pytest.mark.parametrize("task", TASKS)
def test_a_task_file_run_as_a_script_fails_on_a_broken_function(task):
    for folder in "jumble", "tests":
        shutil.copytree(ROOT / folder, f"copy/{folder}")
    with open("copy/jumble/__init__.py", "a") as file:
        file.write(f"{task} = lambda *arguments: 'broken'\n")
    status, out, _ = run(f"copy/tests/{task}_test.py", "-x", cwd=".")
    assert status == 1
    assert "1 failed" in out
