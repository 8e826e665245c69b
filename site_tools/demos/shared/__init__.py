"""What several demos use. What only one uses goes in that demo's package."""
