"""Bytes as text, however they were saved."""

import codecs
import re
from contextlib import suppress

from decks.importing.sheet import Fault

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LATIN = ("cp1252", "mac_roman", "cp850", "cp1250")
"""What Excel's CSV is on Western Windows, on a Mac, for MS-DOS, and in Central Europe."""
_OTHER = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "big5", "cp949"]
_SAMPLE = 2**16
_LONG_RUN = re.compile(r"[^\x00-\x7f]{4}")
_AROUND = re.compile(r"(?=(.)([^\x00-\x7f])(.))", re.DOTALL)
_ESCAPED = re.compile("[\udc80-\udcff]")


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text, with Unix line ends, and a note if its encoding had to be guessed."""
    text, guess = _decoded(data)
    text = text.replace("\ufeff", "").rstrip("\x00\x1a")
    if "\x00" in text:
        raise Fault("", "it is not text or a spreadsheet. Save it as CSV or xlsx.")
    with suppress(UnicodeError):
        # UTF-8 that was once opened as Windows text and saved again, so that é became Ã©.
        text = text.encode("cp1252").decode("utf-8-sig")
    notes = [f"It is not UTF-8, so I read it as {guess}. If letters look wrong, save it as CSV UTF-8."]
    return re.sub("\r\r\n|\r\n?", "\n", text), notes if guess else []


def _decoded(data: bytes) -> tuple[str, str]:
    wide = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    even, odd = data[:200:2].count(0), data[1:200:2].count(0)
    if wide is None and max(even, odd) > len(data[:200]) / 5 > 4 * min(even, odd):
        wide = "utf-16-le" if odd > even else "utf-16-be"
    if wide:
        try:
            return data.decode(wide), ""
        except UnicodeError as error:
            raise Fault("", "its text is damaged. Save it again as UTF-8.") from error
    text = data.decode("utf-8", "surrogateescape")
    bad = len(_ESCAPED.findall(text[:_SAMPLE]))
    if not _ESCAPED.search(text):
        return text, ""
    if len(re.findall("[\x80-\ud7ff\ue000-\U0010ffff]", text[:_SAMPLE])) >= bad and text[:_SAMPLE].strip():
        # Two files that were joined into one.
        western = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
        return text.translate(western), "UTF-8 mixed with cp1252"
    guess = _guess(data[:_SAMPLE])
    return data.decode(guess, "replace"), guess


def _guess(sample: bytes) -> str:
    """charset-normalizer tells scripts apart, but a few accented names are too little for it to go on."""
    if _LONG_RUN.search(sample.decode("latin-1")):
        from charset_normalizer import from_bytes

        whole_lines = sample[: sample.rfind(b"\n") + 1] or sample
        if best := from_bytes(whole_lines, cp_isolation=[*_OTHER, "cp1252"]).best():
            return best.encoding
    return min(_LATIN, key=lambda name: _oddness(sample.decode(name, "replace")))


def _oddness(text: str) -> int:
    """How many of the characters beyond ASCII stand where no writer would put them."""
    odd = 0
    for before, char, after in _AROUND.findall(f" {text} "):
        if char.isalpha() and char not in "ƒˆªºµﬁﬂ":
            odd += char.isupper() and before.islower()
        elif char in "“‘«„¿¡£€¥":
            odd += before.isalpha() or (char in "£€¥" and after.isalpha())
        elif char in "”»…°®™½":
            odd += after.isalpha()
        else:
            odd += char not in "’–—×•·\u00a0"
    return odd
