"""A compiled filler, on ONNX Runtime, with neither torch nor transformers."""
