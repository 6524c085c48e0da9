"""Lets `from jumble import ...` reach the six functions from outside this folder."""

from .jumble import (
    add_word,
    check_answer,
    get_user_command,
    jumble_word,
    play,
    select_word,
)
from .jumble import start as start  # For __main__.py only.

__all__ = [
    "add_word",
    "check_answer",
    "get_user_command",
    "jumble_word",
    "play",
    "select_word",
]
