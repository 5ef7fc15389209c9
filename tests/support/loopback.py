"""Just enough of Discord's API and gateway, on 127.0.0.1, for the real process to connect to."""

import asyncio
import json
import os
import sys

from aiohttp import web

from tests.support.command_line import ROOT

TOKEN = "made-up.token.for-the-loopback-server"
USER = {"id": "42", "username": "Turnkeeper", "discriminator": "0", "avatar": None, "bot": True}
APPLICATION = {
    "id": "42", "name": "Turnkeeper", "description": "", "icon": None, "bot_public": True,
    "bot_require_code_grant": False, "owner": USER, "verify_key": "", "flags": 0,
}  # fmt: skip

_LAUNCHER = """
import sys, discord, yarl, bot
address = sys.argv.pop(1)
discord.http.Route.BASE = f"http://{address}/api"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
bot.main()
"""


def reply(data, status=200):
    # discord.py reads a body as JSON only if its content type has no charset.
    return web.Response(body=json.dumps(data).encode(), status=status, content_type="application/json")


class Loopback:
    def __init__(self):
        self.commands = []
        self.syncs = 0
        self.identified = asyncio.Event()
        self._processes = []

    async def __aenter__(self):
        app = web.Application()
        app.add_routes([web.get("/gateway", self._gateway), web.route("*", "/api/{path:.*}", self._api)])
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        for process in self._processes:
            if process.returncode is None:
                process.kill()
                await process.wait()
        await self._runner.cleanup()

    async def launch(self, token=TOKEN):
        """Start the real bot. Its standard error comes with its output."""
        self.identified.clear()
        environment = {**os.environ, "DISCORD_TOKEN": token, "PYTHONPATH": str(ROOT)}
        pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
        command = (sys.executable, "-c", _LAUNCHER, self.address)
        self._processes.append(await asyncio.create_subprocess_exec(*command, env=environment, **pipes))
        return self._processes[-1]

    async def _api(self, request):
        path = request.match_info["path"]
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        if path.endswith("/commands"):
            if request.method == "PUT":
                self.syncs += 1
                self.commands = [
                    {**command, "id": "1", "application_id": "42"} for command in await request.json()
                ]
            return reply(self.commands)
        return reply({"users/@me": USER, "oauth2/applications/@me": APPLICATION}[path])

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        async for message in socket:
            if message.json()["op"] == 2:
                resume = f"ws://{self.address}/gateway"
                ready = {"user": USER, "guilds": [], "session_id": "s", "resume_gateway_url": resume}
                await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
                self.identified.set()
        return socket
