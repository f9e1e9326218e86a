"""The class report after every pupil has played again and on a reload, and a pupil's export."""

import asyncio
from statistics import median
from time import perf_counter
from typing import NamedTuple

from tests.benchmarks.speed import histories, school
from tests.benchmarks.speed.timing import at_most, processor_ms
from tests.served import Server

MOST_FLOOR_TAPS = 12, 30
"""For one year of games, and for ten."""
TAPS_IN_A_NEW_GAME = 24
SECONDS_TO_WALK_OVER = 1.5
RELOADS = 3


class Times(NamedTuple):
    first: float
    after_new_games: float
    reloaded: float
    export_per_byte: float
    """Processor time, for a pupil's whole record."""


async def measure(stage):
    built, rounds = await stage.histories, 1 if stage.quick else 5
    await stage.floor.sample()
    year = await _times(built.one_year, stage.folder / "year", rounds)
    decade = await _times(built.ten_years, stage.folder / "decade", rounds)
    await stage.floor.sample()
    for times, years, limit in zip((year, decade), (1, 10), MOST_FLOOR_TAPS, strict=True):
        name, floor = f"class report, {years * built.games} games", stage.floor
        first = f"the first after a start {times.first:.0f} ms"
        yield floor.at_most_taps(f"{name}: after new games", times.after_new_games, limit, first)
        yield floor.at_most_taps(f"{name}: reloaded", times.reloaded, limit)
    growth = decade.export_per_byte / year.export_per_byte
    yield at_most("a pupil's export: processor time a byte, ten years", growth, 1.25, "× one year")


async def _times(history, folder, rounds):
    histories.copy(history, folder)
    class_id, lesson = histories.open_lesson(folder)
    pupil_id = histories.a_pupil_of_each_class(folder)[class_id]
    with Server(folder) as server:
        teacher = await school.open_board(server, lesson)

        async def report_ms():
            began = perf_counter()
            await teacher.get(f"/classes/{class_id}/report")
            return 1000 * (perf_counter() - began)

        first, fresh, reloaded = await report_ms(), [], []
        tables = await school.seat(server, lesson, teacher)
        for _ in range(rounds):
            for _ in range(TAPS_IN_A_NEW_GAME):
                await asyncio.gather(*(table.reply_and_move() for table in tables))
            await teacher.post(f"/lessons/{lesson.id}/control", action="stop")
            await asyncio.sleep(SECONDS_TO_WALK_OVER)
            fresh.append(await report_ms())
            reloaded += [await report_ms() for _ in range(RELOADS)]
        school.leave(tables)
        exports = [await _export_ms_a_byte(teacher, pupil_id) for _ in range(rounds)]
    return Times(first, median(fresh), median(reloaded), median(exports))


async def _export_ms_a_byte(teacher, pupil_id):
    before = processor_ms(teacher.server.process)
    exported = await teacher.get(f"/pupils/{pupil_id}/export.json")
    return (processor_ms(teacher.server.process) - before) / len(exported.body)
