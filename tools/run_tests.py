"""Install pytest into .venv/ if need be, then run the tests with any arguments."""

import importlib.util
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENV = ROOT / ".venv" / f"{sys.version_info.major}.{sys.version_info.minor}"
PYTHON = ENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def has_pytest() -> bool:
    """Return whether an earlier run finished setting the environment up."""
    command = [str(PYTHON), "-c", "import pytest"]
    return PYTHON.exists() and subprocess.call(command, stderr=subprocess.DEVNULL) == 0


def install_pytest() -> None:
    """Make the environment, which Debian's pip may install into, and add pytest."""
    # Debian ships ensurepip apart from Python. Without it, borrow the system's pip.
    own_pip = importlib.util.find_spec("ensurepip") is not None
    venv.create(ENV, clear=True, symlinks=os.name != "nt", with_pip=own_pip)
    pip = [str(PYTHON), "-m", "pip"]
    if not own_pip:
        pip = [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    if subprocess.call([*pip, "install", "--quiet", "pytest"]) != 0:
        sys.exit(
            "Could not install pytest. It takes a network connection and pip "
            "(on Debian: apt install python3-venv)."
        )


if __name__ == "__main__":
    if not has_pytest():
        install_pytest()
    sys.exit(subprocess.call([str(PYTHON), "-m", "pytest", *sys.argv[1:]], cwd=ROOT))
