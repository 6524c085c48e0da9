"""Lets `import jumble` reach the six functions and main from outside this folder."""

from . import installed, jumble
from .jumble import add_word as add_word
from .jumble import check_answer as check_answer
from .jumble import get_user_command as get_user_command
from .jumble import jumble_word as jumble_word
from .jumble import play as play
from .jumble import select_word as select_word

# A reinstall replaces this folder, so an installed game must add its words elsewhere.
main = installed.main if installed.is_installed() else jumble.main
