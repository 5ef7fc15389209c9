import asyncio
import logging
import subprocess
import sys
from pathlib import Path

import pytest

from cogs.launch import _Redacting
from tests.support.command_line import ROOT, turnkeeper
from tests.support.loopback import TOKEN, Loopback


def test_with_no_token_it_says_how_to_get_one_and_offers_the_terminal():
    done = turnkeeper()
    assert done.returncode == 2
    assert "Reset Token" in done.stderr
    assert "play xanth" in done.stderr


def test_a_bad_config_value_is_named():
    Path("my.yaml").write_text("log_level: loud")
    done = turnkeeper("--config", "my.yaml")
    assert (done.returncode, done.stderr.split()[:2]) == (2, ["my.yaml:", "log_level"])


def test_the_command_line_does_not_import_discord():
    probe = "import sys, bot, cli.app, cli.terminal, games.catalogue; print('discord' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", probe], cwd=ROOT, text=True).strip() == "False"


async def test_a_bad_token_gets_a_plain_message():
    async with Loopback() as discord, asyncio.timeout(60):
        process = await discord.launch(token="a-wrong-token")
        output = (await process.communicate())[0].decode()
    assert (process.returncode, "did not accept the token" in output) == (2, True), output
    assert "a-wrong-token" not in output
    assert "Traceback" not in output


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
async def test_with_a_token_it_makes_its_database_syncs_once_and_prints_the_invite(tmp_path):
    (tmp_path / "config.yaml").write_text("database: saves/games.db\nlog_level: debug")
    async with Loopback() as discord, asyncio.timeout(60):
        for _ in range(2):
            process = await discord.start()
            process.terminate()
            output = (await process.communicate())[0].decode()
            assert process.returncode == 0, output
            assert "oauth2/authorize?client_id=42" in output
            assert TOKEN not in output
            assert "ERROR" not in output
    assert discord.syncs == 1
    assert (tmp_path / "saves/games.db").exists()


def test_the_log_never_holds_the_token():
    record = logging.makeLogRecord({"msg": "sent %s", "args": (TOKEN,)})
    assert _Redacting(TOKEN).format(record).endswith("sent [token]")
