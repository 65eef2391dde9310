"""The advice for some rolls, as text. It runs on any Python, the Pico's too."""

from andon.advice.samsara.grading import Grading
from andon.advice.samsara.levels import Choosing
from andon.rules.samsara import Roll, Samsara


def transcript(turns):
    lines = []
    for options in ({}, {"competition": "yes", "house": "yes"}):
        options["start"] = "A1,A5,A9,A14,A18,A22,B2,B6,B10,B13,B17,B21 4-3 A"
        game = Samsara(options)
        for turn in range(turns):
            if game.ended:
                break
            game.apply(Roll(1 + turn * 5 % 6, 1 + turn * turn // 2 % 6))
            grading, choosing = Grading(game), Choosing(game, "medium")
            for job in (grading, choosing):
                for _ in job.work():
                    pass
            losses = [grading.loss([step]) for step in game.legal_actions()]
            lines.append(str((grading.best, grading.chance, losses, choosing.steps)))
            for step in choosing.steps:
                game.apply(step)
    return lines


if __name__ == "__main__":
    print("\n".join(transcript(30)))
