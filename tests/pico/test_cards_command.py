"""`andon cards` against the emulated Pico, through mpremote."""

import pytest

from andon_sim.pico import serve_console


@pytest.mark.slow
def test_the_deck_is_fetched_changed_and_played(emulate, andon, tmp_path):
    board, path = emulate("spirit normal kyuzo kanbei gorobei"), tmp_path / "deck.csv"
    with serve_console(board.processor) as port:
        assert andon("cards", "export", path, "--port", port)[0] == 0
        path.write_text(path.read_text().replace("1,1,hat,intruder", "1,4,doll,none", 1))
        status, output, errors = andon("cards", "import", path, "--port", port)
    assert (status, errors) == (0, "")
    assert "1 of 66 cards, 0 of 73 stickers" in output
    for line in ("power off", "power on", "wait 4000", "card confront 1-hat-intruder", "wait 400"):
        board.do(line)
    assert "kyuzo.line=4-doll-none " in board.show()["position"]
