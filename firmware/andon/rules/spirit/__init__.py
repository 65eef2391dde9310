"""Samurai Spirit, by Antoine Bauza (Funforge, 2014). docs/samurai-spirit.md has the rules.

`Spirit` and `Move` are loaded when first asked for. So a menu can name cards and samurai while
another game fills the heap.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from andon.rules.spirit.game import Spirit
    from andon.rules.spirit.moves import Move

__all__ = ["Move", "Spirit"]

# MicroPython asks here for the modules of `from andon.rules.spirit import ...` too.
_MODULES = (
    "cards", "dealer", "game", "kiai", "moves", "odds", "piles", "position", "refusals", "setup",
    "state", "turn", "village",
)  # fmt: skip

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        home = {"Spirit": "game", "Move": "moves"}.get(name, name)
        if home not in _MODULES:
            raise AttributeError(name)
        module = __import__("andon.rules.spirit." + home, None, None, ("__name__",))
        globals()[name] = module if home == name else getattr(module, name)
        return globals()[name]
