"""The game, with no DOM. `tab` puts it together, for the page and the tests alike."""
