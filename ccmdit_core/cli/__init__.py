"""The `ccmdit` command."""

import sys

import tyro

from ..errors import InputError
from .bench import Bench
from .convert import Convert
from .generate import Generate
from .measure import Measure
from .preview import Preview
from .train import Train

COMMANDS = {
    "generate": Generate,
    "convert": Convert,
    "preview": Preview,
    "measure": Measure,
    "train": Train,
    "bench": Bench,
}


def main(arguments: list[str] | None = None) -> int:
    style = (tyro.conf.FlagCreatePairsOff, tyro.conf.DisallowNone)
    try:
        tyro.extras.subcommand_cli_from_dict(COMMANDS, prog="ccmdit", args=arguments, config=style).run()
    except (InputError, OSError) as error:
        print(f"ccmdit: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
