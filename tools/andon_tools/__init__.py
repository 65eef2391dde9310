"""The `andon` command and the benchmarks. Nothing here is meant to be imported."""
