import pytest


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
