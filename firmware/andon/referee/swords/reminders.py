"""The rules that apply at each step of a round: a headline, then one page of the display a line."""

from andon.rules.swords.companion import WAGE_WAR

_ACTIONS = (
    """Set up
Deal the provinces evenly. Put one spearman in each. Deal the swords at random. (R9)
Six times round, add two spearmen to a province that has not had any yet. (R10)
Three times round, place an army: daimyo, bowman, swordsman and two gunners. (R11)""",
    """Plan
In secret, share all your koku among swords, build, levy, ronin and ninja. Keep none. (R13)
The build bin takes exactly 2 koku, or none. Koku that buy nothing are still gone. (R13)
Whoever did not use the ninja last round may see one finished plan first. (R33)""",
    """Take swords
The highest bidder picks any sword, then the next. Equal bidders draw lots. (R14)
Those who bid nothing get the swords that are left, at random. (R14)""",
    """Build
In sword order, 2 koku buy one castle, or make one castle a fortress. (R15)
A defended castle adds 4 spearmen to a battle, and a fortress 5 ronin. (R25)""",
    """Levy
A koku buys 1 bowman, 2 swordsmen or gunners, or 3 spearmen. (R16)
One new unit to a province: to its army or its provincial force, not both. (N24, N25)
An army holds 4 samurai and 10 ashigaru. A provincial force holds 5 units. (R4, R5)
Choose with care: an army cannot take units from a force that it stands with. (N28)""",
    """Hire ronin
A koku hires 2 ronin. Say how many, and give them to your forces in secret. (R17)
In every force, at all times, the ronin must be fewer than the other units. (N26)""",
    """Hire ninja
The single highest bid hires the ninja. If the top bid is tied, nobody does. (R18)
He strikes once, in any war turn, but not in a battle. 1-8 kills the daimyo. (R33)
On 9-12 the victim's owner may try once for one of the employer's daimyo. (R33)
An army with no daimyo only defends, until the round ends. (R34)""",
    "",
    """Ronin leave
All ronin go back to the pool, shown or not. (R19)
An army whose daimyo was assassinated swaps one unit for a new daimyo, at level 1. (R34)""",
    """Collect koku
One koku for every 3 provinces, and never fewer than 3 koku. (R20, N27)""",
)

_PHASES = (
    """A
Move armies. Each steps through your own provinces, one step for each level. (N3, R21)
Only armies move. Provincial forces stay put. (N2)
An army that would leave a province empty must leave 1 to 5 units there. (N4, R22)
No garrison where there is a provincial force, nor if the army stays. (N30, N5)
An army may pick units up as it enters their province, and only then. (N6, N28)
An army may pass through another, but they must end the phase apart. (R21)""",
    """B
Declare battles. Each force may name one adjacent enemy or empty province. (N8)
Nothing moves. There are 12 battles at most. (N7, R23)
Each force attacks alone, but several may name the same province. (R23)
In round 1, no province that holds an army may be attacked. (O7)""",
    """C
Combat. Fight each declared battle, in any order. (R23, O6)
An army has one attack for each level, and finishes before another force fights. (N10, N13)
After a win it may move in and attack on, or stop. It may not attack from where it was. (N15)
After a failure it may attack again, but only from where it stands. (N16)
From level 2, it may enter the empty province that it named, as one attack. (N11, N12)
After its final attack an army stays put until Phase D. (N17)
A daimyo who won a battle gains 1 point. Every 3 points are a level, up to 4. (R31)""",
    """D
Final movement. Armies go first, as in Phase A, and may take empty provinces. (N18, N19)
1 to 5 units may split from an army, but only to take an empty province. (N20, N29)
Then each provincial unit may take one step, to your own or an empty province. (R24)
A unit that steps in on an army may join it. One that was there may not. (N22, N28)
No move may leave a province empty. (R22)""",
)


def reminders(action: int, phase: int) -> list[str]:
    text = _PHASES[phase] if action == WAGE_WAR else _ACTIONS[action]
    return text.split("\n")
