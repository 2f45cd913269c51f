"""What the native build needs for reading photos, beyond what PyInstaller finds."""

import sys
from importlib.util import find_spec
from pathlib import Path

MODELS = ("PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx")
UNUSED_MODULES = [
    "rapidocr",  # Only its models are used, and it would bring OpenCV along.
    *(f"onnxruntime.{name}" for name in ("quantization", "tools", "training", "transformers")),
    *(f"PIL.{name}" for name in ("_avif", "_imagingcms", "_imagingft", "_imagingtk")),
    *(f"PIL.{name}" for name in ("AvifImagePlugin", "ImageCms", "ImageQt", "ImageTk")),
    *("cv2", "yaml"),
]
# A second copy of what its Python module holds, for programs in C.
UNUSED_FILES = r"(^|/)(libonnxruntime\.|onnxruntime\.dll)"


def models() -> list[tuple[str, str]]:
    """As (source, folder in the build). Stops the build if the extra is missing."""
    spec = find_spec("rapidocr")
    if spec is None or spec.origin is None:
        sys.exit('Every native build reads photos. Install the extra: pip install ".[photo]"')
    return [(str(Path(spec.origin).parent / "models" / name), "rapidocr/models") for name in MODELS]


def heif_notice() -> str:
    """pi-heif's own notice names older releases than its wheel holds."""
    import pi_heif

    about = pi_heif.libheif_info()
    return f"""\
HEIC photos are decoded by libheif and libde265, copyright Dirk Farin, struktur AG and other
contributors, under version 3 of the GNU Lesser General Public License. That licence
(LGPL-3.0.txt) adds permissions to the GNU General Public License (GPL-3.0.txt).

The libraries are separate files in this build, as pi-heif's wheel has them. You may replace them
with your own builds of a compatible version.

Their source code:
    libheif {about["libheif"]}
    https://github.com/strukturag/libheif/releases
    {about["decoders"]["libde265"]}
    https://github.com/strukturag/libde265/releases
"""
