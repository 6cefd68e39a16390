"""The chaos test's parts. docs/performance.md describes the method."""
