"""Bytes as text, however they were saved."""

import chardet

_USUAL = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac_roman", "cp850", "cp1250", "cp1251", "cp1253", "cp1255", "cp1256"),
    *("cp932", "gb18030", "big5", "cp949"),
)
"""Unicode, and what Excel's CSV is on Windows, on a Mac and for MS-DOS. Fewer choices, fewer errors."""


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding. A byte that is no letter in it becomes U+FFFD."""
    found = chardet.detect(data, include_encodings=_USUAL, max_bytes=len(data) + 1, compat_names=False)
    encoding = found["encoding"] or "utf-8-sig"
    return data.decode(encoding, "replace"), encoding
