"""The `speed` benchmark. docs/speed.md has its method and its figures."""


def run(quick):
    # Imported late, because the floor's server in this package must patch before Flask loads.
    from tests.benchmarks.speed.scenes import measure

    return measure(quick)
