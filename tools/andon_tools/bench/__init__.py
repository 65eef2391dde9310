"""The measurements behind the figures in docs/. Each module with a `main` is one benchmark."""
