import pytest

import wordle


@pytest.fixture(autouse=True)
def empty_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def typing(monkeypatch):
    """Patch input to give lines, or raise exceptions, and then the end of input.

    It returns the lines not read yet. Like a pipe, it prints prompts and no echo.
    """

    def start(*lines):
        waiting = list(lines)

        def fake_input(prompt=""):
            print(prompt, end="")
            line = waiting.pop(0) if waiting else EOFError
            if not isinstance(line, str):
                raise line
            return line

        monkeypatch.setattr("builtins.input", fake_input)
        return waiting

    return start


@pytest.fixture
def bank(tmp_path):
    """A wordbank of one word, so that no test writes to the bundled one."""
    path = tmp_path / "bank.txt"
    path.write_bytes(b"lemon\n")
    return path


@pytest.fixture
def picks(monkeypatch):
    """Record what random.choice is offered, and take the last."""
    offered = []
    monkeypatch.setattr("random.choice", lambda w: offered.append(w) or w[-1])
    return offered


@pytest.fixture
def wordle_game(typing, capsys, monkeypatch):
    """Play Wordle to the end of the given lines; return what it printed."""

    def play(*lines, options=""):
        monkeypatch.setattr("sys.argv", ["wordle.py", *options.split()])
        unread = typing(*lines)
        wordle.main()
        assert not unread
        return capsys.readouterr()

    return play
