"""Terminal output. Names from files and bags are untrusted, so control characters are escaped."""

import logging
import re
import sys

# Control characters except tab and newline, bidirectional overrides, and surrogates from names that are not UTF-8.
_UNSAFE_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def escape_control_characters(text: object) -> str:
    return _UNSAFE_CHARACTERS.sub(lambda match: match[0].encode("unicode_escape").decode(), str(text))


def escape_log_record(record: logging.LogRecord) -> bool:
    """A logging filter that escapes the record's message."""
    record.msg = escape_control_characters(record.getMessage())
    record.args = None
    return True


def print_message(text: object) -> None:
    print(escape_control_characters(text), flush=True)


def print_warning(text: object) -> None:
    print(escape_control_characters(text), file=sys.stderr)
