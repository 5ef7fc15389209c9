"""Cards, boards, tables and shops as YAML, with the code that reads them."""
