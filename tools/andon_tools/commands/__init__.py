"""The subcommands of `andon`: each module here offers one, as `command`."""
