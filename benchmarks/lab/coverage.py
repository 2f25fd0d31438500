"""How often the lab's intervals hold a known truth, through whole studies of a made-up game."""

from functools import partial
from statistics import fmean

from prismbox.lab.run.local import local_executor
from tests.lab.studies import covers, finds_a_difference

STUDIES = 2000
GAMES = 100
LINE_UPS = {"alike": "twin", "rotated": "twin,random"}


def main() -> None:
    print(f"{STUDIES:,} studies a line, of {GAMES} games a table")
    with local_executor() as executor:
        for name, bots in LINE_UPS.items():
            held = executor.map(partial(covers, GAMES, bots=bots), range(STUDIES))
            shares, changes = map(fmean, zip(*held, strict=True))
            print(f"Bots {name}: the bias is covered {shares:.1%}, its change {changes:.1%}")
        for count in (1, 4):
            alike = {f"Twist {at}": {"twist": 20 * at} for at in range(1, count + 1)}
            wrong = fmean(executor.map(partial(finds_a_difference, alike, GAMES), range(STUDIES)))
            print(f"{count} like the baseline: {wrong:.1%} of the reports find a difference")


if __name__ == "__main__":
    main()
