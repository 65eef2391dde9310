"""`make bench` runs every benchmark, and `make bench ARGS="NAME [OPTION ...]"` one.

A benchmark is a module of `suite` with a click `command`.
"""

import pkgutil

import click

from andon_tools.bench import suite
from andon_tools.lazy_group import LazyGroup

_MODULES = {
    module.name: f"{suite.__name__}.{module.name}"
    for module in pkgutil.iter_modules(suite.__path__)
}


@click.pass_context
def _run_all(context: click.Context) -> None:
    for name in () if context.invoked_subcommand else _MODULES:
        print(f"\n## {name}", flush=True)
        _bench.main([name], standalone_mode=False)


_bench = LazyGroup(_MODULES, callback=_run_all, invoke_without_command=True)
_bench(prog_name="make bench ARGS=")
