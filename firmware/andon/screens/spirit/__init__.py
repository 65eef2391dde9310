"""Samurai Spirit's screens. Each is loaded when it is opened, and dropped when play goes on."""

from andon.rules.record import Record
from andon.table.screen import Host, Screen


def menu(host: Host) -> Screen:
    from andon.screens.spirit.lobby import lobby

    return lobby(host)


def table(host: Host, record: Record) -> Screen:
    from andon.screens.spirit.kit import StoredKit

    if record.game.options.get("dealt") == "yes":
        from andon.referee.spirit.referee import Referee

        return Referee(host, record, StoredKit(host))
    from andon.referee.spirit.touches import CardReferee

    return CardReferee(host, record, StoredKit(host))
