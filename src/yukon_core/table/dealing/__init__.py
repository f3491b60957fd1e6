"""Which deal comes next."""
