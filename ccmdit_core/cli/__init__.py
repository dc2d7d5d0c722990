"""The `ccmdit` command."""

import sys
from importlib import import_module

from ..errors import InputError

COMMANDS = "generate", "convert", "preview", "measure", "train", "evaluate", "bench"


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    name = arguments[0] if arguments and arguments[0] in COMMANDS else None
    try:
        import tyro

        # Only the chosen command is imported: `convert` then starts without PyTorch.
        commands = {n: getattr(import_module(f".{n}", __name__), n.title()) for n in ([name] if name else COMMANDS)}
        style = (tyro.conf.FlagCreatePairsOff, tyro.conf.DisallowNone)
        if name:
            tyro.cli(commands[name], prog=f"ccmdit {name}", args=arguments[1:], config=style).run()
        else:
            tyro.extras.subcommand_cli_from_dict(commands, prog="ccmdit", args=arguments, config=style)
    except (InputError, OSError) as error:
        return _fail(str(error))
    except ModuleNotFoundError as error:
        extra = "train" if name in ("train", "evaluate") else "cli"
        return _fail(f"This needs {error.name}. Install the pack with its extra: pip install '.[{extra}]'")
    except (MemoryError, RuntimeError) as error:
        if isinstance(error, RuntimeError) and not any(words in str(error) for words in ("out of memory", "allocate")):
            raise
        return _fail("Out of memory. Choose a smaller size or fewer frames.")
    except KeyboardInterrupt:
        return 130
    return 0


def _fail(message: str) -> int:
    print(f"ccmdit: {message}", file=sys.stderr)
    return 1
