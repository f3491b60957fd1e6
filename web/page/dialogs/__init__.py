"""The menu and its pages. Their fixed text and structure are in `web/dialogs/`."""
