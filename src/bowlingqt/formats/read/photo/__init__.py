"""Photos of a score screen or a printout. Only the extra `photo` brings what they need."""

import os

# Unless this is set before it loads, onnxruntime keeps a device id and reports to its maker.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
