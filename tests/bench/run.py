"""The benchmarks of docs/performance.md. run.sh builds what they need."""

import argparse
import resource
import subprocess
from pathlib import Path

from crowds import hour, human, masters, rush, throughput
from growth import growth
from page import page
from restart import FIRST_RELEASE, restart
from screen import terminal


def rules(options):
    """The rules and the AI alone."""
    subprocess.run([options.build / "tests/bench_decisions"], check=True)


BENCHMARKS = {
    each.__name__: each
    for each in (rules, throughput, human, masters, rush, restart, growth, hour, terminal, page)
}


def main():
    listing = "\n".join(f"  {name:12}{each.__doc__}" for name, each in BENCHMARKS.items())
    parser = argparse.ArgumentParser(
        prog="tests/bench/run.sh",
        epilog=f"benchmarks:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="BENCHMARK", help="by default, all")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--players", type=int, default=10_000, help="in the large runs")
    parser.add_argument("--seconds", type=float, default=20, help="that each run is measured for")
    parser.add_argument(
        "--hour-seconds", type=int, default=3600, help="the play that 'hour' covers"
    )
    parser.add_argument(
        "--against",
        metavar="COMMIT",
        default=FIRST_RELEASE,
        help="what 'restart' compares with; by default the first release, and '' for nothing",
    )
    options = parser.parse_args()
    for name in set(options.names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark called {name}")

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    if most_files < options.players + 100:
        parser.error(f"the limit on open files, {most_files}, is too low for so many --players")
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for name in options.names or BENCHMARKS:
        print(f"\n{name}: {BENCHMARKS[name].__doc__}", flush=True)
        BENCHMARKS[name](options)


if __name__ == "__main__":
    main()
