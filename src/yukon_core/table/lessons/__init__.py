"""The first minute: a line for a first visitor, and five short lessons to play."""
