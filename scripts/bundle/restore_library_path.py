"""Runs first in the native build on Linux.

PyInstaller's starter has put our libraries on LD_LIBRARY_PATH, and the loader has read it. A file
manager or PDF viewer that we open must not inherit it, or it would load our Qt in place of its own.
"""

import os

os.environ.pop("LD_LIBRARY_PATH", None)
if "LD_LIBRARY_PATH_ORIG" in os.environ:
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
# So the copy of ourselves that opens a workbook must set the path again, and not count on it.
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
