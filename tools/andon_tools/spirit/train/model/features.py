"""The firmware's `counting`, `features` and `lookahead`, for the model."""

from typing import Any

import numpy as np

from andon.advice.spirit import features
from andon.advice.spirit.counting import SURE
from andon.advice.spirit.features import NEIGHBOURLY
from andon.advice.spirit.lookahead import LONGEST_ROUND
from andon.rules.spirit import cards
from andon.rules.spirit.setup import GOROBEI, KANBEI, KIKUCHIYO, KYUZO
from andon_tools.spirit.train.model import rules
from andon_tools.spirit.train.model import state as s
from andon_tools.spirit.train.model.rules import LEFT, LOSE_DEFENCE, RIGHT, WOUND
from andon_tools.spirit.train.model.state import BACK, FACES, Game, compiled, helper

Array = Any
FIELDS = len(features.SAMURAI)  # the village's row has fewer, and is padded
_OWN = FIELDS - 2 * NEIGHBOURLY
MOST_OUTCOMES = 128
_RANKS = np.array([cards.rank(face) for face in cards.LISTED])
_HARMS = np.array([0, 1, 2] + [3] * 9)

# The places in a count, after 32 for the kinds of card.
_SYMBOLS, _FLAMES, _HARMFUL, _WEIGHTS = 32, 36, 37, 38
COUNT_SIZE = _WEIGHTS + cards.COUNT


@compiled
def weigh(g: Game, weights: Array) -> None:
    """How likely each card is behind a back."""
    plunderers = lieutenants = bosses = 0
    for card in range(cards.COUNT):
        if g.whereabouts[card] == s.NEVER_SEEN:
            plunderers += _RANKS[card] == 0
            lieutenants += _RANKS[card] == 1
            bosses += _RANKS[card] == 2
    a, b, c = max(plunderers, 1), max(lieutenants, 1), max(bosses, 1)
    unseen = (b * c * g.strangers[0], a * c * g.strangers[1], a * b * g.strangers[2])
    for card in range(cards.COUNT):
        place = g.whereabouts[card]
        weights[card] = (place == s.HIDDEN) * a * b * c + (not place) * unseen[_RANKS[card]]


@compiled
def _count_cards(g: Game, count: Array) -> None:
    for place in range(_WEIGHTS):
        count[place] = 0
    weights = count[_WEIGHTS:]
    weigh(g, weights)
    whole = 0
    for card in range(cards.COUNT):
        face, weight = FACES[card], weights[card]
        whole += weight
        count[face & 31] += weight
        count[_FLAMES] += weight * (face >> 5 & 1)
        count[_HARMFUL] += weight * (0 < face >> 6 & 15 < 3)
    whole = max(whole, 1)
    for kind in range(32):
        if count[kind]:
            count[kind] = (count[kind] * SURE + whole // 2) // whole
            count[_SYMBOLS + kind // 8] += count[kind]
    count[_FLAMES] = count[_FLAMES] * SURE // whole
    count[_HARMFUL] = count[_HARMFUL] * SURE // whole


@compiled
def _expected(pile: Array, size: int, count: Array) -> tuple[int, int, int, int]:
    backs = flames = hats = farms = dolls = 0
    for place in range(size):
        if pile[place] == BACK:
            backs += 1
        else:
            face = FACES[pile[place]]
            flames += face >> 5 & 1
            hats += face >> 3 & 3 == 1
            farms += face >> 3 & 3 == 2
            dolls += face >> 3 & 3 == 3
    return (
        flames * SURE + backs * count[_FLAMES],
        hats * SURE + backs * count[_SYMBOLS + 1],
        farms * SURE + backs * count[_SYMBOLS + 2],
        dolls * SURE + backs * count[_SYMBOLS + 3],
    )


@helper
def _within(number: int, most: int) -> int:
    return min(max(number, 0), most)


@helper
def _bits_in(mask: int) -> int:
    count = 0
    for bit in range(7):
        count += mask >> bit & 1
    return count


@helper
def _stage(g: Game) -> tuple[int, int, bool]:
    """How far the turn has got, what its samurai is doing, and whether he may fight again."""
    acting, again = g.due == s.ACTION, g.due == s.AGAIN
    for task in range(g.task_count if g.due else 0):
        acting |= g.tasks[task, 0] == s.ACTION
        again |= g.tasks[task, 0] == s.AGAIN and s.talents(g, g.turn) >> KIKUCHIYO & 1 == 1
    if g.due == s.SPARE or g.due == s.IGNORE:
        return 1, 0, again
    if acting or again:
        return 2, 1 if acting else 4, again
    return 2 * (g.due == s.FIGHT), 0, again


@helper
def _doing(g: Game, who: int, in_turn: int, again: int) -> int:
    top = max(g.task_count - 1, 0)
    if g.in_kiai >> who & 1:
        more = g.detail != 0 or (g.due != s.MOVE and g.due != s.STRIKE) or g.wounds[who] < 2
        return 7 if more and (g.actor == who or g.actor < 0) else 8
    if g.due == s.FIGHT and g.tasks[top, 1] == who:
        return 3 if again and who == g.turn else 5 if g.tasks[top, 2] else 2
    if g.due == s.NEIGHBOUR and g.tasks[top, 1] == who:
        return 6
    return in_turn if who == g.turn else 0


@compiled
def _own(g: Game, who: int, card: int, stage: int, count: Array, row: Array) -> Any:
    lasting = 0 if g.spare_one_turn else g.gained[who]
    talents = g.gained[who] | g.borrowed[who] if stage else lasting
    bans = g.bans >> cards.NO_DEFEND | 16 if stage > 1 else 0
    lacks, last, left, right = s.lacking(g, who), s.last_face(g, who), g.left[who], g.right[who]
    ignoring = 1 << GOROBEI + (last & 1)
    first = second = put_off = threats = 0
    if not ignoring & (1 << who | lasting):
        first, second = last >> 6 & 15, last >> 10
        if LEFT <= first <= RIGHT and not g.playing >> (left if first == LEFT else right) & 1:
            first = WOUND
        if first == LOSE_DEFENCE and lacks == 14:
            first = WOUND
        if ignoring & talents and not bans:
            first, second, put_off = 0, 0, first
    if not bans:
        bans = (1 << first | 1 << second) >> cards.NO_DEFEND
        if LEFT <= first <= RIGHT:
            threats = 4 << 3 * (left if first == LEFT else right)
    able = 0 if bans & 4 else talents | 1 << who
    room, values, wanted = s.room(g, who), s.line_values(g, who), 0 if bans & 1 else lacks
    spared = values if able >> KYUZO & 1 else 0
    exact = overflow = defence = twin = 0
    known = -1 if card == BACK else FACES[card] & 31
    for value in range(1, 7):
        share = saved = 0
        for symbol in range(4):
            kind = symbol * 8 + value
            odds = count[kind] if known < 0 else SURE * (kind == known)
            share += odds
            saved += odds * (wanted >> symbol & 1)
        exact += share * (value == room)
        overflow += (share - saved) * (value > room) * (~spared >> value & 1)
        defence += saved
        twin += share * (values >> value & 1)
    row[3] = 3 + room if room >= 0 else 1 + (room > -4)
    row[4], row[5], row[6] = first, _HARMS[second], _HARMS[put_off]
    row[7], row[8] = (1 + (last & 1), FACES[g.lines[who, 0]] & 7) if last else (0, 0)
    row[9], row[10] = min((exact + 19) // 20, 7), min((overflow + 31) // 32, 8)
    row[11], row[12] = min((defence + 31) // 32, 8), min((twin + 63) // 64, 4)
    row[13] = 0 if card == BACK else 1 + _HARMS[FACES[card] >> 6 & 15]
    row[14], row[15], row[16] = talents & 15, talents >> 4, min(_bits_in(lasting), 3)
    row[17] = (g.playing >> left & 1) + (g.playing >> right & 1)
    return threats | (able & 3) << 3 * left | (able & 3) << 3 * right


@compiled
def _describe(g: Game, count: Array, rows: Array) -> None:
    supply = _expected(g.stack, g.stack_size, count)
    flames = _expected(g.intruders, g.intruder_count, count)[0] + SURE // 16
    flames += 0 if g.playing else supply[0]
    stack = g.stack_size if g.playing else 0
    standing = g.barricades - flames // SURE
    stage, in_turn, again = _stage(g)
    still_in = _bits_in(g.playing)
    farms = g.farm_count - (g.due == s.FARM)
    families = g.family_count - (g.due == s.FAMILY)
    farms_left, families_left = farms, families
    ahead = threats = no_hat = no_farm = no_doll = 0
    who = g.turn if stage else g.left[g.turn]
    for seat in range(g.size):
        row = rows[seat + 1]
        for field in range(_OWN):
            row[field] = 0
        lacks = s.lacking(g, who)
        row[0], row[1], row[2] = who, 2 * g.wounds[who] + (lacks >> 1 & 1), lacks >> 1
        row[20], row[23] = _doing(g, who, in_turn, again), g.round - 1
        row[24] = _within(standing + 1, 4)
        if g.playing >> who & 1:
            card = g.stack[stack - 1 - ahead] if ahead < stack else BACK
            threats |= _own(g, who, card, stage if who == g.turn else -1, count, row)
            row[18] = ahead
            row[19] = min(1 + 2 * (stack - ahead - 1) // still_in, 15) if ahead < stack else 0
            scarcest = 4 * SURE
            for symbol in range(1, 4):
                if lacks >> symbol & 1:
                    scarcest = min(scarcest, supply[symbol])
            row[22] = (scarcest + SURE // 2) // SURE
            ahead += 1
            no_hat += lacks >> 1 & 1
            no_farm += lacks >> 2 & 1
            no_doll += lacks >> 3
        else:
            farms_left -= lacks >> 2 & 1
            families_left -= lacks >> 3
        who = g.left[who]
    for seat in range(1, g.size + 1):
        if g.playing >> rows[seat, 0] & 1:
            rows[seat, 21] = threats >> 3 * rows[seat, 0] & 7
        left, right = seat + 1 if seat < g.size else 1, seat - 1 if seat > 1 else g.size
        for field in range(NEIGHBOURLY):
            rows[seat, _OWN + field] = rows[left, field]
            rows[seat, _OWN + NEIGHBOURLY + field] = rows[right, field]

    row = rows[0]
    cards_left = stack - (g.due == s.FIGHT or g.due == s.NEIGHBOUR)
    row[0], row[1], row[2], row[3] = g.round - 1, g.level, g.size - 2, still_in
    row[4], row[5] = _bits_in(g.spares), g.barricades
    row[6], row[7], row[8] = min(g.most_barricades - g.barricades, 2), farms, families
    row[9] = g.families if g.level < 3 else 0
    row[10] = min((2 * cards_left + g.size - 1) // g.size, 18)
    row[11] = min(g.intruder_count, 7)
    row[12], row[13] = min(flames // SURE, 11), flames % SURE * 8 // SURE
    row[14], row[15] = _within(standing + 5, 13), _within(standing + farms_left - no_farm + 4, 17)
    row[16], row[17] = _within(farms_left - no_farm + 2, 8), _within(families_left - no_doll + 3, 6)
    row[18], row[19] = _within(farms_left, 4), _within(families_left, 3)
    wanting = (0, no_hat, no_farm, no_doll)
    for symbol in range(1, 4):
        row[19 + symbol] = _within((supply[symbol] + SURE // 2) // SURE - wanting[symbol] + 2, 6)
    row[23] = min(count[_HARMFUL] // 32, 5)
    row[24] = g.due == s.FARM or g.due == s.WOUNDED


@helper
def _candidates(g: Game) -> tuple[int, int]:
    """The range of the choices that are worth a look."""
    if g.due == s.ACTION and g.turns > LONGEST_ROUND:
        return g.choice_count - 1, g.choice_count + 0
    plain = g.due == s.REPAIR or g.due == s.LOOK or (g.due == s.DISCARD and g.actor == KANBEI)
    if g.due == s.IGNORE:
        plain = not (
            1 < g.detail >> 6 & 15 < cards.NO_DEFEND or 1 < g.detail >> 10 < cards.NO_DEFEND
        )
    return 0, 1 if plain else g.choice_count + 0


@compiled
def look_ahead(games: Array, count: Array, steps: Array, choices: Array, positions: Array) -> int:
    """Describe the outcomes from `games[0]` that are not lost, and return how many there are.

    The other games, `count` and `steps` are room to work in.
    """
    _count_cards(games[0], count)
    found = 0
    start, stop = _candidates(games[0])
    for choice in range(start, stop):
        games[1] = games[0]
        games[1].looking = 1
        steps[1], top = choice, 1
        while top:
            g = games[top]
            moved = g.choices[steps[top], 0] == s.MOVE
            rules.choose(g, steps[top])
            first, last = _candidates(g)
            if moved:
                first = max(first, last - 1)
            if g.due == s.HOLD or last - first == 1:
                for further in range(first, last):
                    games[top + further - first] = g
                    steps[top + further - first] = further
                top += last - first
            elif not g.ended and found < MOST_OUTCOMES:
                _describe(g, count, positions[found])
                choices[found] = choice
                found += 1
            top -= 1
    return found
