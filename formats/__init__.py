"""Reads people's own files into decks, tables and shops.

There are two layers. `files` turns any file into `Sheet`s: records with their line numbers, under the
columns that a `Layout` asks for. A `Kind` turns a sheet into content, and back into rows for export.
A new kind is a `Content` class and a `Kind`; it gets every format, limit and message from `reading.read`.
"""
