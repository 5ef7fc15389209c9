"""States as stored. A large one is compressed, and is cut down to a difference once another follows it."""

import zstandard

LARGE = 16_384
"""Bytes. A smaller state stays plain JSON."""
_DIFFERENCE = b"\0"


def pack(state: bytes) -> bytes:
    return state if len(state) < LARGE else zstandard.ZstdCompressor(write_checksum=True).compress(state)


def difference(state: bytes, following: bytes) -> bytes:
    """What it takes to get `state` back from the one that follows it."""
    compressor = zstandard.ZstdCompressor(dict_data=_reference(following), write_checksum=True)
    return _DIFFERENCE + compressor.compress(state)


def unpack(stored: bytes, following: bytes = b"") -> bytes:
    """Raises `ValueError` if it is damaged."""
    try:
        if stored.startswith(_DIFFERENCE):
            return zstandard.ZstdDecompressor(dict_data=_reference(following)).decompress(stored[1:])
        return (
            zstandard.ZstdDecompressor().decompress(stored)
            if stored.startswith(zstandard.FRAME_HEADER)
            else stored
        )
    except zstandard.ZstdError as error:
        raise ValueError(f"a stored state is damaged ({error})") from error


def _reference(state: bytes) -> zstandard.ZstdCompressionDict:
    return zstandard.ZstdCompressionDict(state, dict_type=zstandard.DICT_TYPE_RAWCONTENT)
