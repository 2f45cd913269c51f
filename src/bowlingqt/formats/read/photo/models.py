"""The three models: two that find and read any text, and our own that reads a cell."""

import os
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

import onnxruntime

TEXT_FINDER = "PP-OCRv6_det_small.onnx"
TEXT_READER = "PP-OCRv6_rec_small.onnx"
CELL_READER = Path(__file__).parents[3] / "assets" / "cells.onnx"
THREADS = min(4, os.cpu_count() or 1)
_ONLY_ERRORS = 3

Part = TypeVar("Part")
Result = TypeVar("Result")


@cache
def model_folder() -> Path:
    """Where rapidocr's models are. Importing rapidocr itself would load OpenCV."""
    if bundle := getattr(sys, "_MEIPASS", None):
        return Path(bundle, "rapidocr", "models")
    spec = find_spec("rapidocr")
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError("No module named 'rapidocr'", name="rapidocr")
    return Path(spec.submodule_search_locations[0], "models")


@cache
def session(path: Path, threads: int = 1) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = _ONLY_ERRORS
    options.intra_op_num_threads = threads
    # Threads that spin while they wait make a busy machine many times slower.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])


def side_by_side(work: Callable[[Part], Result], parts: Iterable[Part]) -> list[Result]:
    """Small inputs go quicker with a thread each than with all threads on one."""
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(work, parts))
