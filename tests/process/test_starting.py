"""Starting against the loopback server. The bot runs in the test's own process, which is quicker."""

import asyncio
import configparser
import re
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import discord as dpy
import pytest
import yarl
from typer.testing import CliRunner

from bot import create_bot
from cli.app import build
from cogs.launch import FIRST_ATTEMPTS, serve
from cogs.platform.http import tracing
from db.backend import Statement
from db.database import Database
from engine.errors import Refusal
from services.config import Config
from tests.support.command_line import ROOT
from tests.support.crashing import next_click, slow_games
from tests.support.loopback import TOKEN, Loopback, until


@pytest.fixture
async def discord(monkeypatch):
    async with Loopback() as discord, asyncio.timeout(60):
        monkeypatch.setattr(dpy.http.Route, "BASE", f"http://{discord.address}/api")
        gateway = yarl.URL(f"ws://{discord.address}/gateway")
        monkeypatch.setattr(dpy.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        monkeypatch.setattr(dpy.backoff.ExponentialBackoff, "delay", lambda self: 0)
        monkeypatch.setattr("gc.freeze", lambda: None)
        yield discord


@asynccontextmanager
async def running(discord, location, ready=None):
    known, bot = discord.identifies, create_bot(Config(database=str(location)))
    serving = asyncio.create_task(serve(bot, TOKEN))
    try:
        await until(lambda: serving.done() or (ready() if ready else discord.identifies > known))
        if serving.done():
            serving.result()
        yield bot
    finally:
        serving.cancel()
        with suppress(asyncio.CancelledError):
            await serving


async def start_and_stop(discord, location):
    async with running(discord, location):
        pass


def installs(discord):
    return next(command["integration_types"] for command in discord.commands if command["name"] == "roll")


async def test_user_install_is_declared_only_once_the_application_has_it(discord, location, caplog):
    await start_and_stop(discord, location)
    assert (installs(discord), "refused" in caplog.text) == ([0], False)
    discord.application["integration_types_config"] = {"0": {}, "1": {}}
    await start_and_stop(discord, location)
    assert installs(discord) == [0, 1]


async def test_refused_commands_still_leave_an_invite_link(discord, location, capsys, caplog):
    discord.fail("PUT", "commands", 400, 30032)
    await start_and_stop(discord, location)
    assert ("oauth2/authorize" in capsys.readouterr().out, "refused" in caplog.text) == (True, True)


@pytest.mark.parametrize("released", [False, True])
async def test_another_applications_token_is_refused_until_the_host_confirms(discord, location, released):
    await start_and_stop(discord, location)
    if released:
        async with Database(location) as database:
            await database.write([(Statement("DELETE FROM settings WHERE name = 'application'"), ())])
    discord.application["id"] = "43"
    with pytest.raises(Refusal, match=r"(?s)belongs to the application 42.*turnkeeper db adopt 43"):
        await start_and_stop(discord, location)
    assert (discord.identifies, discord.syncs) == (1, 1)
    Path("config.yaml").write_text(f"database: '{location}'")
    assert (await asyncio.to_thread(CliRunner().invoke, build(print, print), "db adopt 43")).exit_code == 0
    await start_and_stop(discord, location)


@pytest.mark.sqlite
async def test_a_first_connection_that_fails_is_tried_again_and_then_explained(discord, location):
    discord.gateway_refusals = FIRST_ATTEMPTS + 1
    with pytest.raises(ConnectionError, match="Could not reach Discord"):
        await start_and_stop(discord, location)
    await start_and_stop(discord, location)
    assert (discord.gateway_refusals, discord.identifies) == (0, 1)


@pytest.mark.sqlite
async def test_the_days_last_log_ins_are_not_spent(discord, location, caplog):
    discord.identifies_left = 5
    async with running(discord, location, lambda: "only 5 log-ins" in caplog.text):
        await asyncio.sleep(0.05)
    assert discord.identifies == 0


async def test_a_database_that_is_not_up_is_a_fault_that_a_restart_may_mend(discord, tmp_path):
    with pytest.raises(ConnectionError, match="Cannot open the database"):
        await start_and_stop(discord, f"postgresql://me@/games?host={tmp_path}")


@pytest.mark.sqlite
async def test_the_cap_on_editing_old_messages_is_met_once_and_a_new_table_is_posted(discord, location):
    [(session, place)] = (await slow_games(location, [1])).items()
    async with running(discord, location) as bot:
        await until(lambda: next_click(discord, place))
        await bot.app.worker.caught_up(session)
        old, before = discord.table(place.channel), discord.counted
        discord.fail("PATCH", "messages", 429, 30046, times=5)
        await bot.host.amend(session, lambda draft: None)
        await bot.app.worker.caught_up(session)
    assert (discord.table(place.channel) is old, discord.counted - before) == (False, 2)


async def test_once_the_global_limit_is_met_requests_are_spaced_out_but_answers_are_not(monkeypatch):
    waits, trace = [], tracing(0.5)

    async def sleep(seconds):
        waits.append(seconds)

    async def request(headers, status=200):
        await trace.on_request_start[0](None, None, SimpleNamespace(headers=headers))
        response = SimpleNamespace(status=status, headers={"X-RateLimit-Global": "true"})
        await trace.on_request_end[0](None, None, SimpleNamespace(response=response))

    monkeypatch.setattr("cogs.platform.http.asyncio", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr("cogs.platform.http.monotonic", lambda: 5.0)
    for status in (200, 429, 200, 200, 200):
        await request({"Authorization": "Bot"}, status)
        await request({})
    assert waits == pytest.approx([0, 1 / 24, 2 / 24])


def test_the_unit_spares_the_token_and_the_shell_shares_its_data():
    text = (ROOT / "deploy/turnkeeper.service").read_text(encoding="utf-8")
    unit = configparser.ConfigParser(strict=False)
    unit.read_string(text)
    service, shell = unit["Service"], (ROOT / "deploy/turnkeeper").read_text(encoding="utf-8")
    assert 2 * 86400 / int(service["RestartSec"]) < 1000
    assert set(re.findall(r"\S+", shell)) >= {
        service[key] for key in ("User", "WorkingDirectory", "Environment", "ExecStart")
    }
