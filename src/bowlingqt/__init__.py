"""A scorer for ten-pin bowling. The names in `__all__` are public, and all else is internal.

>>> import bowlingqt
>>> bowlingqt.score("X 7/ 5").scores
(20, 35, 40)
"""

__version__ = "1.1.0"
__all__ = ["Problem", "Scorecard", "parse", "score", "simulate"]

# The names load when first used, so that the program starts without them, and without `typing`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from bowlingqt._api import Problem, Scorecard, parse, score, simulate
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from bowlingqt import _api

        return getattr(_api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
