"""From the words of a command line to the one module that carries it out."""

import argparse
import importlib
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NoReturn

from bowlingqt import __version__
from bowlingqt.cli.console import REFUSED, complain, run_quietly
from bowlingqt.formats.plain import printable

Commands = Mapping[str, tuple[str, str]]

# Their values may start with a dash, as a miss does.
TEXT_OPTIONS = ("--marks", "--header")
HELP_WIDTH = 79


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, usage: str | None = None) -> None:
        # Asking the terminal for its width would import shutil, which is slow.
        formatter = partial(argparse.RawDescriptionHelpFormatter, width=HELP_WIDTH)
        super().__init__(prog, usage, description, formatter_class=formatter, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        self.exit(REFUSED, f"{self.prog}: {printable(message)} (see {self.prog} --help)\n")


def dispatch(arguments: Sequence[str], commands: Commands) -> int:
    try:
        return run_quietly(lambda: _run_command(arguments, commands))
    except SystemExit as stop:  # How argparse ends, after help or a wrong call.
        return REFUSED if stop.code else 0


def _run_command(arguments: Sequence[str], commands: Commands, group: Parser | None = None) -> int:
    name = arguments[0] if arguments else ""
    if name not in commands:
        _answer_without_command(arguments, commands, group)
    module, summary = commands[name]
    command = importlib.import_module(f"bowlingqt.cli.{module}")
    program = f"{group.prog if group else 'bowlingqt'} {name}"
    parser = Parser(program, f"{summary[0].upper()}{summary[1:]}.")
    if hasattr(command, "COMMANDS"):
        parser.usage = f"{program} COMMAND [--help] ..."
        return _run_command(arguments[1:], command.COMMANDS, parser)
    command.add_options(parser)
    # A command refuses a wrong call with `options.error(reason)`.
    parser.set_defaults(error=parser.error)
    words = list(_with_text_joined(arguments[1:]))
    # Files may stand among the options, but argparse can't have both that and "--".
    parse = parser.parse_args if "--" in words else parser.parse_intermixed_args
    options = parse(words)
    if "files" in options and not _prepare_files(options):
        return REFUSED
    status: int = command.run(options)
    return status


def _prepare_files(options: argparse.Namespace) -> bool:
    """False if the command would write into a file that it reads."""
    from bowlingqt.cli.sources import expanded, name_of, receives

    options.files = expanded(options.files)
    if any(receives(file, sys.stderr) for file in options.files):
        return False  # In silence, since the reason would land in that file too.
    for file in options.files:
        if receives(file, sys.stdout):
            complain(f"{name_of(file)}: The output goes to this same file. Send it to another.")
            return False
    return True


def _answer_without_command(
    arguments: Sequence[str], commands: Commands, group: Parser | None
) -> NoReturn:
    parser = group or Parser(
        "bowlingqt",
        "A scorer for ten-pin bowling. Without a command, it opens the window and\n"
        "shows the games of FILE.",
        "bowlingqt [FILE]\n       bowlingqt COMMAND [--help] ...",
    )
    listed = (f"  {name:12}{summary}" for name, (_, summary) in commands.items())
    parser.epilog = "\n".join(("commands:", *listed))
    parser.add_argument("--version", action="version", version=f"bowlingqt {__version__}")
    parser.parse_known_args(arguments)
    if not arguments:
        parser.error(f"a command is needed: one of {', '.join(commands)}")
    word = arguments[0]
    if word.startswith("-"):
        parser.error(f"a command comes before {word}: one of {', '.join(commands)}")

    import difflib

    if near := difflib.get_close_matches(word.lower(), commands, n=1):
        parser.error(f'"{word}" is not a command. Did you mean "{near[0]}"?')
    what = "a command or a file" if len(arguments) == 1 and not group else "a command"
    parser.error(f'"{word}" is not {what}. The commands are {", ".join(commands)}')


def _with_text_joined(arguments: Sequence[str]) -> Iterator[str]:
    """`--marks -/` as `--marks=-/`, which argparse can't take for two options."""
    words = iter(arguments)
    for word in words:
        if word in TEXT_OPTIONS and (text := next(words, None)) is not None:
            word = f"{word}={text}"
        # argparse drops a value of just two dashes, which here is a frame of two misses.
        yield f"{word} " if word.removesuffix("=--") in TEXT_OPTIONS and "=" in word else word
