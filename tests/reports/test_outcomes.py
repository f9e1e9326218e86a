from classroom.reports.wording.chances import outcome
from classroom.skills.chances import Chance


def test_a_chance_with_no_match_says_so_since_a_facts_count_leaves_it_out():
    with_none = Chance(1, "match", 0, right=True, about="7")
    assert outcome(with_none) == "Looking for the match for 7 (no card matched)"
    assert outcome(with_none._replace(faces=("dots",))) == "Looking for the match for 7"
