"""What the page asks the solver's worker, and what it answers. Only here is it spelled as JSON."""
