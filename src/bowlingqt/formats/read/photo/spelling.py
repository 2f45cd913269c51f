"""The chance that a cell spells each of many texts, from its symbols' chances at each step."""

from collections.abc import Iterable

import numpy as np

from bowlingqt.formats.read.photo.pixels import Array
from bowlingqt.formats.read.photo.symbols import PLAIN


class Spellings:
    """Texts as a tree of their beginnings, so that `12` is worked out once for `120` to `129`."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.texts = list(texts)
        nodes = sorted({text[:end] for text in self.texts for end in range(len(text) + 1)})
        index = {node: at for at, node in enumerate(nodes)}
        self._ends = np.array([index[text] for text in self.texts])
        self._parents = np.array([index[node[:-1]] for node in nodes])
        self._symbols = np.array([PLAIN.index(node[-1]) if node else 0 for node in nodes])
        # A symbol may last several steps, so a doubled one needs a step of nothing between.
        self._differs = (self._symbols != self._symbols[self._parents])[:, None]

    def chances(self, cells: Array) -> Array:
        """From cells × steps × symbols to cells × texts."""
        in_symbol = np.zeros((len(self._symbols), len(cells)), np.float32)
        after_symbol = in_symbol.copy()
        after_symbol[0] = 1
        for step in np.ascontiguousarray(cells.transpose(1, 2, 0), np.float32):
            arriving = after_symbol[self._parents] + in_symbol[self._parents] * self._differs
            after_symbol = (after_symbol + in_symbol) * step[0]
            in_symbol = (in_symbol + arriving) * step[self._symbols]
            in_symbol[0] = 0
        spelt: Array = (in_symbol + after_symbol)[self._ends].T
        return spelt


def likeliest(steps: Array, symbols: str = PLAIN) -> str:
    """What the likeliest symbol of each step spells."""
    best = steps.argmax(1).tolist()
    return "".join(symbols[b] for a, b in zip([0, *best], best, strict=False) if b and b != a)
