"""Mistake: gives up after three floods, though the escape turn may still grow."""

import sys


def escapes(rows: list[str]) -> bool:
    # A set of squares is one integer. A column of wall keeps the rows apart.
    text = "X".join(rows)
    stride = len(rows[0]) + 1

    def squares(letters: str) -> int:
        digits = {ord(tile): "01"[tile in letters] for tile in "X ETK"}
        return int(text.translate(digits), 2)

    floor, thief, exits = squares(" ETK"), squares("T"), squares("E")

    def spread(area: int) -> int:
        return (area | area << 1 | area >> 1 | area << stride | area >> stride) & floor

    # To escape on turn `goal`, be outside danger[(goal + t) // 2] on every turn t.
    danger = [squares("K")]
    goal = 0
    for _ in range(3):
        front, seen, turn = thief, thief, 0
        while True:
            radius = (max(goal, turn) + turn) // 2
            while len(danger) <= radius:
                danger.append(spread(danger[-1]))
            front &= ~danger[radius]
            if not front:
                return False
            if front & exits:
                break
            front = spread(front) & ~seen
            seen |= front
            turn += 1
        if turn <= goal:
            return True
        goal = turn
    return False


def main() -> None:
    lines = (line.strip() for line in sys.stdin if line.strip())
    for header in lines:
        width, height = map(int, header.split())
        if width < 3 or height < 3:
            break
        print("KEEP IT" if escapes([next(lines) for _ in range(height)]) else "DROP IT")


main()
