"""The baseline for scoring a file: one function that checks nothing."""

import sys
from pathlib import Path


def main(path):
    rows, name, balls = [], None, []
    for line in Path(path).read_text(encoding="utf-8").splitlines():
        if name is None:
            name = line
        elif (pins := int(line)) != -1:
            balls.append(pins)
        else:
            total = at = 0
            for _ in range(10):
                if balls[at] == 10 or balls[at] + balls[at + 1] == 10:
                    total += balls[at] + balls[at + 1] + balls[at + 2]
                else:
                    total += balls[at] + balls[at + 1]
                at += 1 if balls[at] == 10 else 2
            rows.append(f"{name},{total}")
            name, balls = None, []
    print("\n".join(rows))


if __name__ == "__main__":
    main(sys.argv[1])
