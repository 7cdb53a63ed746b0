"""Race `philos replay` against PokerKit on the same hand histories, in processor time.

It needs `pip install pokerkit`. Philos reads the file many times over, so that starting the
program hardly counts; PokerKit's import is not timed.
"""

import argparse
import resource
import statistics
import subprocess
import tempfile
import time
import warnings
from pathlib import Path

from pokerkit import HandHistory

REPEAT = 100


def by_pokerkit(text: str) -> tuple[int, float]:
    """How many hands there are, and the seconds that it takes to read and play them."""
    start, hands = time.process_time(), 0
    for history in HandHistory.loads_all(text):
        *_, state = history
        hands += not state.status
    return hands, time.process_time() - start


def by_philos(program: str, path: Path) -> float:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = used()
    subprocess.run([program, "replay", path], stdout=subprocess.DEVNULL, check=True)
    return (used() - start) / REPEAT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a .phhs file")
    parser.add_argument("--philos", default="philos", help="the program to time")
    parser.add_argument("--rounds", type=int, default=5, help="the median counts")
    args = parser.parse_args()

    warnings.simplefilter("ignore")
    text = args.file.read_text()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands.phhs")
        path.write_text(f"{text}\n" * REPEAT)
        ours, theirs = [], []
        for _ in range(args.rounds):
            hands, seconds = by_pokerkit(text)
            theirs.append(hands / seconds)
            ours.append(hands / by_philos(args.philos, path))
    philos, pokerkit = statistics.median(ours), statistics.median(theirs)
    print(
        f"| {args.file.name} | {philos:.0f} | {pokerkit:.0f} | {philos / pokerkit:.0f} |"
    )


if __name__ == "__main__":
    main()
