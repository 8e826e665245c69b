"""What lets a hosted course work with no network, and be installed. browser/offline/ uses it."""
