"""The three models: two that find and read any text, and our own that reads a cell."""

import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import onnxruntime

TEXT_FINDER = "PP-OCRv6_det_small.onnx"
TEXT_READER = "PP-OCRv6_rec_small.onnx"
CELL_READER = Path(__file__).parents[3] / "assets" / "cells.onnx"
_ONLY_ERRORS = 3


def model_folder() -> Path:
    """Where rapidocr's models are. Importing rapidocr itself would load OpenCV."""
    if bundle := getattr(sys, "_MEIPASS", None):
        return Path(bundle, "rapidocr", "models")
    spec = find_spec("rapidocr")
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError("No module named 'rapidocr'", name="rapidocr")
    return Path(spec.submodule_search_locations[0], "models")


@cache
def session(path: Path) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = _ONLY_ERRORS
    # The models take turns, and one's idle threads would spin on the cores that the next needs.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
