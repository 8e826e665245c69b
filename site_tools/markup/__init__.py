"""Draws the course's blocks into its pages. It knows nothing of MkDocs."""
