"""Share, and the builder for a site owner's embed."""
