"""Empty PostgreSQL schemas, on the server that the environment's TEST_POSTGRES names."""

import asyncio
import os
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

SERVER = os.environ.get("TEST_POSTGRES")


def _execute(sql):
    import asyncpg

    async def run():
        connection = await asyncpg.connect(SERVER)
        await connection.execute(sql)
        await connection.close()

    with ThreadPoolExecutor(1) as elsewhere:
        elsewhere.submit(asyncio.run, run()).result()


@contextmanager
def empty_schema():
    name = f"test_{secrets.token_hex(6)}"
    _execute(f"CREATE SCHEMA {name}")
    try:
        yield f"{SERVER}{'&' if '?' in SERVER else '?'}search_path={name}"
    finally:
        _execute(f"DROP SCHEMA {name} CASCADE")
