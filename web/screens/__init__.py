"""A folder for each screen, with its Python, HTML and CSS. `dialog.py` is its DOM."""
