import pytest

from classroom.skills.estimates import beyond_luck, estimate, share_right, trend, uses_memory
from classroom.skills.tally import Count, Tally, together


def matched(right, alone, hinted=0):
    return Tally(matching=Count(right, alone, hinted, hinted))


def remembered(right, alone, luck):
    return Tally(memory=Count(right, alone), by_luck=luck * alone, luck_of_hits=(luck,) * right)


def test_wilsons_interval():
    # With z = 1.645 and no misses, the lower end is n / (n + z²).
    assert share_right(Count(10, 10)) == pytest.approx((1, 10 / 12.7055, 1), abs=1e-4)
    assert share_right(Count(14, 18)) == pytest.approx((0.7778, 0.5868, 0.8961), abs=1e-3)


def test_with_no_luck_the_posterior_is_a_beta_distribution():
    # Ten hits and no miss give Beta(11, 1), whose quantile at p is p ** (1 / 11).
    expected = [share ** (1 / 11) for share in (0.5, 0.05, 0.95)]
    assert beyond_luck([0.0] * 10, misses=0) == pytest.approx(expected, abs=2e-3)


def test_the_same_hits_are_memory_only_if_luck_would_not_give_them():
    assert uses_memory(estimate("memory", remembered(10, 20, luck=0.1)))
    assert not uses_memory(estimate("memory", remembered(10, 20, luck=0.5)))


def test_a_year_of_chances_does_not_underflow():
    found = estimate("memory", remembered(3000, 5000, luck=0.2))
    assert found.low < 0.5 < found.high < found.low + 0.04


def test_fewer_than_ten_chances_alone_say_nothing_however_many_were_helped():
    assert estimate("matching", matched(9, 9, hinted=50)) is None
    assert estimate("matching", matched(9, 10)).value == 0.9


@pytest.mark.parametrize(
    ("earlier", "later", "direction"), [(3, 9, "up"), (9, 3, "down"), (6, 8, "steady")]
)
def test_a_trend_needs_intervals_that_do_not_overlap(earlier, later, direction):
    games = [matched(earlier, 10)] * 3 + [matched(later, 10)] * 3
    assert trend("matching", games).direction == direction


def test_no_trend_from_five_games_or_from_thin_halves():
    assert trend("matching", [matched(0, 30)] * 2 + [matched(30, 30)] * 3) is None
    assert trend("matching", [matched(0, 3)] * 3 + [matched(30, 30)] * 3) is None


def test_tallies_add_up():
    total = together([remembered(1, 2, 0.25), matched(3, 4, 5), remembered(1, 1, 0.5)])
    assert total == Tally(Count(3, 4, 5, 5), Count(2, 3), by_luck=1.0, luck_of_hits=(0.25, 0.5))
