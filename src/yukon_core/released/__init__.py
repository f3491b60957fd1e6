"""Keeps programs that were written against a release working. The page never loads this.

`aliases` says where each released module went, and `finder` serves the old paths from that table.
The other modules here give a released shape to whatever has changed more than its name.
"""
