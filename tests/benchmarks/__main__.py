"""Run a benchmark: a module here whose `run(quick)` returns its figures."""

import argparse
import sys
from importlib import import_module

NAMES = ("coach", "processes", "skills", "crash", "speed")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("name", choices=NAMES)
    parser.add_argument("--quick", action="store_true", help="a smaller run of under a minute")
    arguments = parser.parse_args()

    figures = import_module(f"tests.benchmarks.{arguments.name}").run(arguments.quick)
    width = max(len(figure.name) for figure in figures)
    for figure in figures:
        verdict = f"  (target {figure.target}: {'met' if figure.met else 'MISSED'})"
        print(f"{figure.name:<{width}}  {figure.measured}{verdict if figure.target else ''}")
    targets = [figure for figure in figures if figure.target]
    met = sum(figure.met for figure in targets)
    print(f"{arguments.name}: {met} of {len(targets)} targets met")
    return 0 if met == len(targets) else 1


if __name__ == "__main__":
    sys.exit(main())
