"""The thin DOM layer: events in, DOM out."""
