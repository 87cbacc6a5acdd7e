#!/usr/bin/env python3
"""A starter bot for Heist: teams search outward from the nest, rob what they find, and bring it home.

usage: BEETLEDECK_PASSWORD=... heist_bot.py HOST PORT LOGIN [safecrackers=N] [porters=N] [rest=N]
"""

import math
from dataclasses import dataclass, field

from client import Server, draw, number, run

SAFECRACKERS = number("safecrackers", 8)  # how many thieves in a team have dexterity 5
PORTERS = number("porters", 2)  # how many have capacity 5
REST = number("rest", 60)  # turns before a robbed bank is worth another visit
MOST_TEAMS = 40  # each team needs up to three calls a turn, and calls are limited

Cell = tuple[int, int]


@dataclass
class City:
    rows: int
    columns: int
    nest: Cell
    seen: set[Cell] = field(default_factory=set)
    robbed: dict[Cell, int] = field(default_factory=dict)  # each bank that we opened, and the turn of our last visit


def distance(first: Cell, second: Cell) -> int:
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


def step_toward(cell: Cell, goal: Cell) -> Cell:
    if cell[0] != goal[0]:
        return cell[0] + (1 if goal[0] > cell[0] else -1), cell[1]
    return cell[0], cell[1] + (1 if goal[1] > cell[1] else -1)


def enlist(server: Server) -> None:
    if int(server.query("COUNT_RECRUITS")) >= SAFECRACKERS + PORTERS:
        skills = [5] * SAFECRACKERS + [0] * PORTERS
        thieves = [server.query("TRAIN_RECRUIT", dexterity, 5 - dexterity) for dexterity in skills]
        server.query("MAKE_TEAM", len(thieves), *thieves)


def visit(server: Server, city: City, team: int, cell: Cell, turn: int) -> None:
    is_bank = cell in city.robbed or (cell not in city.seen and server.query("DESCRIBE_LOCATION", team) == "BANK")
    city.seen.add(cell)
    if is_bank and server.query("ROB_BANK", team) != "FAILURE":
        city.robbed[cell] = turn


def choose_goal(city: City, cell: Cell, taken: set[Cell], turn: int) -> Cell:
    ripe = [bank for bank, last in city.robbed.items() if turn - last > REST and bank not in taken]
    if ripe:
        return min(ripe, key=lambda bank: distance(cell, bank))
    for reach in range(1, city.rows + city.columns):
        ring = [(cell[0] + down, cell[1] + side * (reach - abs(down)))
                for down in range(-reach, reach + 1) for side in (-1, 1)]
        new = [near for near in ring if near not in city.seen and near not in taken
               and 1 <= near[0] <= city.rows and 1 <= near[1] <= city.columns]
        if new:
            return min(new, key=lambda near: math.dist(near, city.nest))
    return city.nest


def play(server: Server) -> None:
    server.ask("DESCRIBE_CITY")
    (rows, columns), (nest_row, nest_column) = server.numbers(), server.numbers()
    city = City(rows, columns, (nest_row, nest_column))
    goals: dict[int, Cell] = {}
    turn = 0
    while True:
        turn += 1
        with server.turn():
            teams = server.rows("LIST_TEAMS")
            for team, row, column, loot in teams:
                cell = (row, column)
                visit(server, city, team, cell, turn)
                if loot >= 5 * PORTERS / 2:
                    goals[team] = city.nest
                elif goals.get(team, cell) == cell:
                    goals[team] = choose_goal(city, cell, set(goals.values()), turn)
                if goals[team] != cell:
                    draw("line", f"{row},{column}", "{},{}".format(*goals[team]))
                    server.ask("MOVE_TEAM", team, *step_toward(cell, goals[team]))
            for row, column in city.robbed:
                draw("colour", f"{row},{column}", "gold")
            draw("chart", "banks", len(city.robbed))
            if len(teams) < MOST_TEAMS:
                enlist(server)


if __name__ == "__main__":
    run(play, __doc__)
