"""The rules' tasks, one for one and in the same order."""

import numpy as np

from andon.rules.spirit import cards, moves, setup, turn
from andon.rules.spirit.setup import GOROBEI, HEIHACHI, KANBEI, KIKUCHIYO, KYUZO
from andon_tools.spirit.train.model import state as s
from andon_tools.spirit.train.model.state import (
    BACK,
    FACES,
    NOBODY,
    Game,
    ask,
    helper,
    offer,
    push,
)

_ORDERS = np.array([[int(place) for place in way.ljust(3, "0")] for way in moves.ORDERS])
_FARMS = np.array(list(setup.FARM_BACKS))
_FOR_LACK_OF = np.array([0, s.WOUND, s.LOSE_FARM, s.LOSE_FAMILY])
_FOR_A_FARM = np.array([s.LOSE_FAMILY, s.LOSE_FARM, s.BURN, s.WOUNDED])
FIRE, WOUND, INTRUDER, LEFT, RIGHT, RECYCLE, LOSE_DEFENCE = range(1, 8)


@helper
def _must_see(g: Game, due: int, card: int, task: int, who: int, number: int) -> bool:
    if card == BACK:
        push(g, task, who, number)
        ask(g, due, NOBODY, number)
    return card == BACK


@helper
def _join_line(g: Game, who: int, card: int) -> None:
    g.lines[who, g.line_sizes[who]] = card
    g.line_sizes[who] += 1
    g.totals[who] += FACES[card] & 7
    if s.room(g, who) <= 0:
        push(g, s.BURN if s.room(g, who) else s.KIAI, who, 0)


@helper
def _start_turn(g: Game) -> None:
    who = g.turn
    g.borrowed[who] = g.bans = 0
    if g.spare_one_turn:
        g.gained[who] = 0
    if not (g.stack_size and g.playing):
        for place in range(g.stack_size):
            g.intruders[g.intruder_count + place] = g.stack[place]
        g.intruder_count += g.stack_size
        g.stack_size = g.playing = 0
        push(g, s.NEW_ROUND, 0, 0)
        push(g, s.INTRUDER, 0, 0)
        for step in range(4, 0, -1):
            push(g, s.STEP, 0, step)
        return
    who = g.left[who]
    while not g.playing >> who & 1:
        who = g.left[who]
    g.turn = who
    g.turns += 1
    push(g, s.NEXT_TURN, 0, 0)
    push(g, s.ACTION, who, 0)
    push(g, s.PENALTIES, who, 0)
    push(g, s.SPARE, who, 0)


@helper
def _before_action(g: Game, task: int, who: int, number: int) -> None:
    if task == s.SPARE:
        ask(g, s.SPARE, who, 0)
        offer(g, s.READY, 0, 0)
        for token in range(7):
            if g.spares >> token & 1:
                offer(g, s.SPEND, token, 0)
    elif task == s.SPEND:
        g.spares ^= 1 << who
        g.gained[g.turn] |= 1 << who
        push(g, s.SPARE, g.turn, 0)
    elif task == s.PENALTIES and s.last_face(g, who) >> 6:
        ask(g, s.IGNORE, who, s.last_face(g, who))
        if s.talents(g, who) >> GOROBEI + (g.detail & 1) & 1:
            offer(g, s.IGNORE, 0, 0)
        offer(g, s.SUFFER, 0, 0)
    elif task == s.SUFFER:
        first, second = g.detail >> 6 & 15, g.detail >> 10
        g.bans |= (1 << first | 1 << second) >> cards.NO_DEFEND << cards.NO_DEFEND
        if first != second and first < cards.NO_DEFEND and 0 < second < cards.NO_DEFEND:
            ask(g, s.PENALTIES, g.turn, first + second)
            offer(g, s.FIRST, first, 0)
            offer(g, s.FIRST, second, 0)
        else:
            push(g, s.PENALTY, g.turn, first)
            push(g, s.PENALTY, g.turn, second)
    elif task == s.FIRST:
        push(g, s.PENALTY, g.turn, g.detail - who)
        push(g, s.PENALTY, g.turn, who)
    elif task == s.PENALTY and g.stack_size and 0 < number < cards.NO_DEFEND:
        neighbour = g.left[who] if number == LEFT else g.right[who]
        if number == FIRE:
            push(g, s.BURN, 0, 0)
        elif number == INTRUDER:
            s.slip(g)
        elif LEFT <= number <= RIGHT and g.playing >> neighbour & 1:
            push(g, s.NEIGHBOUR, neighbour, 0)
        elif number == RECYCLE and g.discard_size:
            ask(g, s.RECYCLE, NOBODY, 0)
        elif number == LOSE_DEFENCE and s.lacking(g, who) != 14:
            ask(g, s.LOSE, who, 0)
            for symbol in range(1, 4):
                if g.defences[who, symbol] >= 0:
                    offer(g, s.LOSE, symbol, 0)
        else:
            push(g, s.WOUND, who, 0)
    elif task == s.NEIGHBOUR:
        if not _must_see(g, task, g.stack[g.stack_size - 1], task, who, 0):
            _join_line(g, who, s.take_top(g))
    elif task == s.LOSE:
        s.throw(g, g.defences[g.turn, who])
        g.defences[g.turn, who] = NOBODY


@helper
def _hold(g: Game, who: int, how: int) -> None:
    value = FACES[g.hand] & 7
    ask(g, s.HOLD, who, how)
    if how != turn.MOVED_BACK:
        offer(g, s.CONFRONT, 0, 0)
    if s.can_defend(g, who, g.hand):
        offer(g, s.DEFEND, 0, 0)
    g.holders |= 1 << who
    talents = s.talents(g, who) if how < turn.MOVED else 0
    if talents >> (value & 1) & 1:
        for side in range(1 + (g.size > 2)):
            other = g.right[who] if side else g.left[who]
            if (g.playing & ~g.holders) >> other & 1:
                offer(g, s.GIVE, other, 0)
    if talents >> KYUZO & 1 and s.line_values(g, who) >> value & 1:
        offer(g, s.DUPLICATE, 0, 0)
    if talents >> setup.KATSUSHIRO & 1 and how == turn.DRAWN and g.stack_size:
        offer(g, s.REDRAW, 0, 0)


@helper
def _action(g: Game, task: int, who: int, number: int) -> None:
    if task == s.ACTION and g.stack_size:
        ask(g, s.ACTION, who, 0)
        if s.room(g, who) >= 0 and not g.bans >> cards.MUST_PASS & 1:
            offer(g, s.FIGHT, 0, 0)
            if not g.bans >> cards.NO_SUPPORT & 1 and s.has_token(g, who):
                for seat in range(g.size):
                    if g.seats[seat] != who and g.playing >> g.seats[seat] & 1:
                        offer(g, s.SUPPORT, g.seats[seat], 0)
        offer(g, s.PASS, 0, 0)
    elif task == s.SUPPORT:
        g.borrowed[who] |= 1 << g.turn
        s.slip(g)
    elif task == s.PASS:
        g.playing ^= 1 << g.turn
    elif task == s.FIGHT:
        if not g.detail:
            push(g, s.AGAIN, g.turn, 0)
        g.holders = 0
        push(g, s.DRAW, g.turn, turn.DRAWN)
    elif task == s.AGAIN:
        if s.talents(g, who) >> KIKUCHIYO & 1 and g.stack_size and s.room(g, who) >= 0:
            ask(g, s.AGAIN, who, 1)
            offer(g, s.DONE, 0, 0)
            offer(g, s.FIGHT, 0, 0)
    elif task == s.DRAW:
        if not _must_see(g, s.FIGHT, g.stack[g.stack_size - 1], task, who, number):
            g.hand = s.take_top(g)
            _hold(g, who, number)
    elif task == s.GIVE:
        _hold(g, who, turn.DRAWN)
    elif task == s.CONFRONT:
        _join_line(g, g.actor, g.hand)
    elif task == s.DEFEND:
        g.defences[g.actor, FACES[g.hand] >> 3 & 3] = g.hand
    elif task == s.DUPLICATE:
        s.throw(g, g.hand)
    elif task == s.REDRAW:
        for place in range(g.stack_size, 0, -1):
            g.stack[place] = g.stack[place - 1]
        g.stack[0] = g.hand
        g.stack_size += 1
        push(g, s.DRAW, g.actor, turn.REDRAWN)


@helper
def _offer_effect(g: Game, who: int, verb: int, animal: int) -> None:
    count = min(2 + animal, g.intruder_count if who == KANBEI else g.stack_size)
    with_cards = verb == s.DISCARD or verb == s.LOOK
    ask(g, verb, who, count if with_cards else animal * (verb == s.MOVE or verb == s.STRIKE))
    if (with_cards and count) or (verb == s.REPAIR and g.barricades < g.most_barricades):
        offer(g, verb, 0, 0)
    for seat in range(g.size):
        one = g.seats[seat]
        if not g.playing >> one & 1:
            continue
        if (verb == s.HEAL and g.wounds[one] & 1) or (verb == s.STRIKE and g.line_sizes[one]):
            offer(g, verb, one, 0)
        elif (verb == s.LEND and s.has_token(g, one)) or (verb == s.MOVE and g.line_sizes[one]):
            last = g.lines[one, g.line_sizes[one] - 1] if verb == s.MOVE else NOBODY
            for other in range(g.size):
                to = g.seats[other]
                if g.playing >> to & 1 and (to != one or (last >= 0 and s.can_defend(g, to, last))):
                    offer(g, verb, one, to)
    offer(g, s.DECLINE, 0, 0)


@helper
def _kiai(g: Game, task: int, who: int, number: int) -> None:
    if task == s.KIAI and not g.in_kiai >> who & 1:
        g.in_kiai |= 1 << who
        animal = int(g.wounds[who] > 1)
        push(g, s.KIAI_END, who, 0)
        if who == HEIHACHI and animal:
            push(g, s.OFFER, who, 2 * s.HEAL)
        verb = (s.REPAIR, s.MOVE, s.DISCARD, s.DISCARD, s.LEND, s.STRIKE, s.LOOK)[who]
        push(g, s.OFFER, who, 2 * verb + animal)
        if who == KYUZO and animal:
            push(g, s.OFFER, who, 2 * s.REPAIR)
    elif task == s.KIAI_END:
        g.in_kiai ^= 1 << who
        if g.line_sizes[who]:
            s.throw(g, s.take_from_line(g, who, 0))
    elif task == s.OFFER:
        _offer_effect(g, who, number // 2, number & 1)
    elif task == s.LEND:
        g.borrowed[number] |= 1 << who
    elif task == s.MOVE or task == s.STRIKE:
        if g.detail:
            push(g, s.OFFER, g.actor, 2 * task)
        g.hand = s.take_from_line(g, who, g.line_sizes[who] - 1)
        if task == s.MOVE:
            _hold(g, number, turn.MOVED_BACK if number == who else turn.MOVED)
        else:
            s.throw(g, g.hand)
    elif task == s.DISCARD:
        for _ in range(g.detail):
            push(g, s.DISCARDED, 0, g.actor == KANBEI)
    elif task == s.DISCARDED:
        top = g.intruders[g.intruder_count - 1] if number else g.stack[g.stack_size - 1]
        if g.looking or not _must_see(g, task, top, task, who, number):
            s.throw(g, top)
            g.intruder_count -= number
            g.stack_size -= 1 - number
    elif task == s.LOOK:
        push(g, s.PEEK, g.actor, g.detail)
    elif task == s.PEEK:
        for depth in range(number):
            if _must_see(g, task, g.stack[g.stack_size - 1 - depth], task, who, number):
                return
        if number > 1:
            ask(g, s.ORDER, who, number)
            for way in range(len(_ORDERS)):
                if 2 + (_ORDERS[way, 2] > 0) == number:
                    offer(g, s.ORDER, way, 0)
    elif task == s.ORDER:
        top = g.stack_size - 1
        before = (g.stack[top], g.stack[top - 1], g.stack[max(top - 2, 0)])
        for depth in range(g.detail):
            g.stack[top - depth] = before[_ORDERS[who, depth] - 1]


@helper
def gather(g: Game) -> None:
    """Begin the next round."""
    g.strangers[g.round] = (7 if g.level else 6) * g.size if not g.round else g.size - (not g.level)
    g.round += 1
    g.stack_size = g.strangers[0] + g.strangers[1] + g.strangers[2]
    for card in range(cards.COUNT):
        if g.whereabouts[card]:
            g.whereabouts[card] = s.HIDDEN
            g.stack_size += 1
    for place in range(g.stack_size):
        g.stack[place] = BACK
    for who in range(7):
        g.line_sizes[who] = g.totals[who] = g.borrowed[who] = g.gained[who] = 0
        for symbol in range(4):
            g.defences[who, symbol] = NOBODY
    g.intruder_count = g.discard_size = g.turns = 0
    g.playing = g.everyone


@helper
def _village(g: Game, task: int, who: int, number: int) -> None:
    if task == s.WOUND:
        g.wounds[who] += 1
        if g.wounds[who] == 4:
            g.ended = s.LOST
        elif g.wounds[who] == 2 and g.playing >> who & 1 and not s.room(g, who):
            push(g, s.KIAI, who, 0)
    elif task == s.HEAL:
        g.wounds[who] -= 1
    elif task == s.REPAIR:
        g.barricades = min(g.barricades + 1, g.most_barricades)
    elif task == s.BURN and g.barricades:
        g.barricades -= 1
    elif task == s.BURN or task == s.LOSE_FARM:
        ask(g, s.FARM, NOBODY, 0)
        for back in range(4):
            if g.farms[back] and (g.level > 1 or not g.choice_count):
                offer(g, s.FARM, back, 0)
    elif task == s.FARM:
        g.farms[who] -= 1
        g.farm_count -= 1
        if not g.farm_count:
            g.ended = s.LOST
        elif g.level > 1:
            push(g, _FOR_A_FARM[who], 0, 0)
    elif task == s.LOSE_FAMILY:
        ask(g, s.FAMILY, NOBODY, 0)
        for back in range(3):
            if g.families >> back & 1 and (g.level < 3 or not g.choice_count):
                offer(g, s.FAMILY, back, 0)
    elif task == s.FAMILY:
        g.families ^= 1 << who
        g.family_count -= 1
        if not g.families:
            g.ended = s.LOST
    elif task == s.WOUNDED or task == s.HEALED:
        for seat in range(g.size):
            if task == s.WOUNDED or g.wounds[g.seats[seat]] & 1:
                if not g.due:
                    ask(g, task, NOBODY, task == s.WOUNDED)
                offer(g, s.LOT, g.seats[seat], 0)
    elif task == s.LOT:
        push(g, s.WOUND if g.detail else s.HEAL, who, 0)
    elif task == s.STEP and number < 4:
        for seat in range(g.size - 1, -1, -1):
            if g.defences[g.seats[seat], number] < 0:
                push(g, _FOR_LACK_OF[number], g.seats[seat], 0)
    elif task == s.STEP and g.level < 3:
        if g.families & 4 and g.intruder_count:
            push(g, s.DISCARDED, 0, 1)
        if g.families & 2:
            push(g, s.REPAIR, 0, 0)
        if g.families & 1:
            push(g, s.HEALED, 0, 0)
    elif task == s.INTRUDER and g.intruder_count:
        card = g.intruders[g.intruder_count - 1]
        if not _must_see(g, task, card, task, 0, 1):
            g.intruder_count -= 1
            s.throw(g, card)
            push(g, s.INTRUDER, 0, 0)
            if FACES[card] & cards.FLAMES:
                push(g, s.BURN, 0, 0)
    elif task == s.NEW_ROUND and g.round == setup.ROUNDS:
        g.ended = s.SAVED
    elif task == s.NEW_ROUND:
        gather(g)
        push(g, s.NEXT_TURN, 0, 0)


@helper
def run(g: Game) -> None:
    """On to the next question. A game that is only `looking` ahead stops with the turn."""
    while not g.ended:
        g.due = s.NOTHING
        g.task_count -= 1
        top = g.task_count
        task, who, number = g.tasks[top, 0], g.tasks[top, 1], g.tasks[top, 2]
        if task != s.NEXT_TURN:
            _before_action(g, task, who, number)
            _action(g, task, who, number)
            _kiai(g, task, who, number)
            _village(g, task, who, number)
        elif g.looking:
            break
        else:
            _start_turn(g)
        if g.due:
            if g.choice_count != 1 or g.due == s.HOLD:
                return
            push(g, g.choices[0, 0], g.choices[0, 1], g.choices[0, 2])
    ask(g, s.NOTHING, NOBODY, 0)


@helper
def choose(g: Game, choice: int) -> None:
    push(g, g.choices[choice, 0], g.choices[choice, 1], g.choices[choice, 2])
    run(g)


@helper
def show(g: Game, card: int) -> None:
    """Turn up the card that is due."""
    if g.due == s.RECYCLE:
        g.discard_size -= 1
        g.stack[g.stack_size] = card
        g.stack_size += 1
        for place in range(g.stack_size):
            if g.stack[place] != BACK:
                g.whereabouts[g.stack[place]] = s.HIDDEN
            g.stack[place] = BACK
    else:
        if g.whereabouts[card] == s.NEVER_SEEN:
            g.strangers[max(0, (FACES[card] & 7) - 4)] -= 1
        g.whereabouts[card] = s.PLACED
        if g.due == s.INTRUDER or (g.due == s.DISCARDED and g.detail):
            g.intruders[g.intruder_count - 1] = card
        else:
            place = g.stack_size - 1
            while g.stack[place] != BACK:
                place -= 1
            g.stack[place] = card
    run(g)


@helper
def set_up(g: Game, level: int, two_player: int, spare_one_turn: int) -> None:
    """For a record that is all zeros but for `size` and `seats`. `run` begins the game."""
    g.level, g.spare_one_turn = level, spare_one_turn
    for seat in range(g.size):
        who, other = g.seats[seat], g.seats[(seat + 1) % g.size]
        g.everyone |= 1 << who
        g.left[who], g.right[other] = other, who
    g.barricades = g.most_barricades = g.size + 3 - level
    for farm in range(len(_FARMS)):
        g.farms[_FARMS[farm]] += 1
    g.farm_count, g.families, g.family_count = len(_FARMS), 7, 3
    g.spares = 127 ^ g.everyone if two_player else 0
    g.turn = g.right[g.seats[0]]
    push(g, s.NEW_ROUND, 0, 0)
