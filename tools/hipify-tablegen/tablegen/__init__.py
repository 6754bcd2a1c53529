"""Derives hipify's tables from CUDA's and ROCm's headers; see docs/tables.md."""
