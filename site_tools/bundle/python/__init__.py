"""Python for the browser: pruned, compiled, and cut into the parts that pages need."""
