"""The browser's services: the DOM, timers, storage, workers, sound and the host page."""
