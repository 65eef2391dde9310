"""Samurai Spirit's menu. Another game may be loaded, so it does without the rules."""

from andon import games
from andon.rules.spirit.setup import LEVELS
from andon.screens.menu import Menu
from andon.screens.spirit.leaves import Leaves
from andon.store.spirit import scores
from andon.table.screen import Host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from andon.screens.menu import Entry


def lobby(host: Host) -> Menu:
    kept = host.use_flash(scores.load) or scores.Scores()
    entries: list[Entry] = []
    if host.has_save("spirit"):
        entries.append(("Go on playing", lambda: host.resume("spirit")))
    if kept.latest:
        entries.append(("The same again", lambda: host.play("spirit", kept.latest)))
    entries += [
        ("New game", lambda: _open(host, "new_game", kept, False)),
        ("Solo game", lambda: _open(host, "new_game", kept, True)),
        ("How to play", lambda: _open(host, "guide")),
        ("Best scores", lambda: host.open(Leaves(host, _best_scores(kept)))),
        ("Cards and stickers", lambda: _open(host, "binding")),
        ("Back", host.close),
    ]
    return Menu(host, "Samurai Spirit", lambda: entries)


def _open(host: Host, module: str, *arguments: object) -> None:
    host.open(games.load("andon.screens.spirit." + module).menu(host, *arguments))


def _best_scores(kept: scores.Scores) -> list[tuple[str, str]]:
    leaves = []
    for per_samurai in (False, True):
        for level, name in enumerate(LEVELS):
            bests = [
                (size, kept.best[scores.place(per_samurai, level, size)]) for size in range(2, 8)
            ]
            lines = [f"{size} samurai: {best}{'+' * level}" for size, best in bests if best]
            if lines:
                leaves.append((name + ", 1 a samurai" * per_samurai, "\n".join(lines)))
    return leaves or [("Best scores", "No village has been saved yet.")]
