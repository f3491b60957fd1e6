"""What a key is called, on any keyboard layout."""


def key_name(key: str, code: str) -> str:
    """From a browser's `key`, which is what it types, and `code`, which is where it lies.

    A key that types no Latin letter, or no digit, counts as the one in its place on a US keyboard.
    """
    if code.startswith("Key") and key != "?" and not "a" <= key[:1].lower() <= "z":
        return code[3:].lower()
    if len(key) == 1 and key != "?" and code.startswith("Digit"):
        return code[5:]
    return key.lower()
