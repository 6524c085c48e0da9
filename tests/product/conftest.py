import itertools
import re
from concurrent.futures import ProcessPoolExecutor

import pytest

import wordle
from judging import Case, judge


@pytest.fixture(autouse=True)
def empty_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def typing(monkeypatch):
    """Patch input to give lines, or raise exceptions, and then the end of input.

    It returns the lines not read yet. Like a pipe, it prints only the prompts; with
    echo, it prints the typing too, as a terminal does.
    """

    def start(*lines, echo=False):
        waiting = list(lines)
        asked = itertools.count()

        def fake_input(prompt=""):
            assert next(asked) < len(lines) + 10, "It goes on asking after the end."
            print(prompt, end="")
            line = waiting.pop(0) if waiting else EOFError
            if not isinstance(line, str):
                raise line
            if echo:
                print(line)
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
def screen(typing, picks, capsys, monkeypatch):
    """Play a whole game on the last word of its list; return what the player sees."""
    turns = itertools.count(2)  # Each shuffle turns the word one letter further.

    def shuffle(letters):
        for _ in range(next(turns)):
            letters.append(letters.pop(0))

    monkeypatch.setattr("random.shuffle", shuffle)
    monkeypatch.setattr("sys.argv", ["game.py"])

    def play(main, *lines):
        unread = typing(*lines, echo=True)
        main()
        out, err = capsys.readouterr()
        assert (unread, err) == ([], "")
        return re.sub(" +\n", "\n", out)  # Nobody sees spaces at the end of a line.

    return play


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


@pytest.fixture(scope="module")
def verdict(request, tmp_path_factory):
    """Start on the chosen tests' cases, two at a time; return a way to get a verdict.

    A test must take each of its cases as a parameter.
    """
    tests = [test for test in request.session.items if test.path == request.path]
    rows = [test.callspec.params for test in tests if "verdict" in test.fixturenames]
    cases = [value for row in rows for value in row.values() if isinstance(value, Case)]
    with ProcessPoolExecutor(2) as pool:
        jobs = {
            case: pool.submit(judge, case, tmp_path_factory.mktemp("learner"))
            for case in dict.fromkeys(cases)
        }
        yield lambda case: jobs[case].result()
        for job in jobs.values():
            job.cancel()
