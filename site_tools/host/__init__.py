"""What the browser calls in the demos' Python. It names these modules in strings."""
