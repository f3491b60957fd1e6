"""Dates, written `2026-12-25`. MicroPython's `datetime` is too slow to load for this little."""


def day_name(year: int, month: int, day: int) -> str:
    return f"{year:04}-{month:02}-{day:02}"


def is_day(text: str) -> bool:
    digits = text[:4] + text[5:7] + text[8:]
    well_formed = len(text) == 10 and text[4] == text[7] == "-" and not digits.strip("0123456789")
    return well_formed and text > "0001" and "01" <= text[5:7] <= "12" and "01" <= text[8:] <= "31"


def day_number(name: str) -> int:
    """As `datetime.date.toordinal`."""
    year, month, day = map(int, name.split("-"))
    if month < 3:
        # Counting from March puts the leap day last.
        year, month = year - 1, month + 12
    leap_days = year // 4 - year // 100 + year // 400
    return 365 * year + leap_days + (153 * (month - 3) + 2) // 5 + day - 306


def day_of_number(number: int) -> str:
    """The inverse of `day_number`."""
    year, month = number // 366 + 1, 1
    while day_number(day_name(year + 1, 1, 1)) <= number:
        year += 1
    while month < 12 and day_number(day_name(year, month + 1, 1)) <= number:
        month += 1
    return day_name(year, month, number - day_number(day_name(year, month, 1)) + 1)


def month_of(name: str) -> tuple[int, int]:
    return int(name[:4]), int(name[5:7])


def month_after(year: int, month: int, step: int) -> tuple[int, int]:
    year, month = divmod(year * 12 + month - 1 + step, 12)
    return year, month + 1


def month_grid(year: int, month: int, first_weekday: int = 1) -> list[str]:
    """The month's days, after a blank for each earlier day of their first week. Monday is 1."""
    first = day_number(day_name(year, month, 1))
    next_year, next_month = month_after(year, month, 1)
    length = day_number(day_name(next_year, next_month, 1)) - first
    return [""] * ((first - first_weekday) % 7) + [
        day_name(year, month, day + 1) for day in range(length)
    ]
