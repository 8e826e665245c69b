"""Python for the browser: pruned, compiled and packed."""
