"""The launcher: runs a command, or opens the window. It alone knows both."""

import sys
from collections.abc import Sequence

from bowlingqt import cli


def main(arguments: Sequence[str] | None = None) -> int:
    return cli.run(sys.argv[1:] if arguments is None else arguments, _open_window)


def _open_window(file: str | None) -> int:
    # Imported late, so that no command pays for Qt or needs it.
    from bowlingqt.ui.launch import launch

    return launch(file)


if __name__ == "__main__":
    sys.exit(main())
