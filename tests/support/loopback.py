"""Enough of Discord's API and gateway, on 127.0.0.1, for the real process to play through."""

import asyncio
import json
import os
import re
import sys
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count, islice

from aiohttp import web

from tests.support.buckets import GLOBAL, Buckets
from tests.support.command_line import ROOT

TOKEN = "made-up.token.for-the-loopback-server"
PRIVATE = 64


def user(number):
    return {"id": str(number), "username": f"user{number % 1000}", "discriminator": "0", "avatar": None}


BOT = {**user(42), "bot": True}
APPLICATION = {
    "id": "42", "name": "Turnkeeper", "description": "", "icon": None, "bot_public": True,
    "bot_require_code_grant": False, "owner": BOT, "verify_key": "", "flags": 0,
    "integration_types_config": {"0": {}},
}  # fmt: skip

_LAUNCHER = """
import sys, discord, yarl, bot
address, before = sys.argv.pop(1), sys.argv.pop(1)
discord.http.Route.BASE = f"http://{address}/api"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
exec(before)
bot.main()
"""

BRISK = """
import cogs.client, db.stores.sessions, engine.hosting.announcer
cogs.client.Turnkeeper.sweep.change_interval(seconds=0.1)
db.stores.sessions.LEASE = engine.hosting.announcer.FIRST_RETRY = 0.5
"""
"""Shortens the bot's waits, and nothing else, so that a test need not sit through them."""


def reply(data, status=200, **headers):
    # discord.py reads a body as JSON only if its content type has no charset.
    return web.Response(
        body=json.dumps(data).encode(), status=status, content_type="application/json", headers=headers
    )


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not (result := condition()):
            await asyncio.sleep(0.01)
    return result


@dataclass
class Message:
    id: int
    channel: int
    body: dict = field(default_factory=dict)
    pinged: tuple = ()
    answers: int | None = None
    """The interaction whose answer it is."""
    edited: str | None = None

    @property
    def content(self):
        return self.body.get("content") or ""

    @property
    def buttons(self):
        """A menu counts as a button for its first option."""
        return [
            f"{widget['custom_id'].rpartition(':')[0]}:{widget['options'][0]['value']}"
            if widget.get("options")
            else widget.get("custom_id", "")
            for row in self.body.get("components") or ()
            for widget in row["components"]
        ]

    def payload(self):
        made_by = {"id": str(self.answers), "type": 2, "user": BOT, "authorizing_integration_owners": {}}
        mentions = [user(int(each)) for each in self.body.get("allowed_mentions", {}).get("users", ())]
        return {
            "id": str(self.id), "channel_id": str(self.channel), "author": BOT, "content": self.content,
            "timestamp": "2026-01-01T00:00:00+00:00", "edited_timestamp": self.edited, "tts": False,
            "pinned": False, "mention_everyone": False, "mentions": mentions, "mention_roles": [],
            "attachments": [], "embeds": [], "type": 0,
            **({"interaction_metadata": made_by} if self.answers else {}),
        }  # fmt: skip


@dataclass
class Interaction:
    id: int
    channel: int
    pressed: Message | None
    sent: float = field(default_factory=time.perf_counter)
    answered: float | None = None
    original: Message | None = None
    """What `@original` means: the response, or after a silent one the pressed message."""


class Loopback:
    def __init__(self):
        self.latency = 0.0
        """Seconds that each request takes, there and back."""
        self.buckets = None
        self.counted = 0
        """Requests to channels, which count against the global limit."""
        self.application = dict(APPLICATION)
        self.identifies_left, self.identifies = 1000, 0
        self.gateway_refusals = 0
        self.interactions = {}
        self.changes = Counter()
        """How often each channel has had a message posted or edited."""
        self.files = {}
        """What can be downloaded, by name."""
        self.commands = []
        self.syncs = 0
        self.channels = {}
        """Each channel's messages, by id."""
        self.answers = {}
        """Each interaction's responses."""
        self.sockets = {}
        """The gateway connections of each shard."""
        self.resumes = 0
        self.on_message = lambda message: None
        self.dawdle = 0
        """Seconds between taking a message and saying so."""
        self._faults, self._nonces, self._processes = [], {}, []
        self._ids, self._sequence = count(int(time.time() * 1000 - 1420070400000) << 22), count(1)

    async def __aenter__(self):
        app = web.Application(client_max_size=2**25)
        app.add_routes([web.get("/gateway", self._gateway), web.route("*", "/api/{path:.*}", self._api)])
        app.add_routes([web.get("/files/{name}", self._download)])
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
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

    async def launch(self, *arguments, token=TOKEN, before=BRISK, output=asyncio.subprocess.PIPE, root=ROOT):
        """Start the real bot. Its standard error comes with its output."""
        environment = {**os.environ, "DISCORD_TOKEN": token, "PYTHONPATH": str(root)}
        command = (sys.executable, "-P", "-c", _LAUNCHER, self.address, before, *map(str, arguments))
        pipes = {"stdout": output, "stderr": asyncio.subprocess.STDOUT}
        self._processes.append(await asyncio.create_subprocess_exec(*command, env=environment, **pipes))
        return self._processes[-1]

    async def start(self, *arguments, **options):
        """Launch, and wait until the bot is on the gateway."""
        known = {socket for sockets in self.sockets.values() for socket in sockets}
        process = await self.launch(*arguments, **options)
        await until(
            lambda: any(socket not in known for sockets in self.sockets.values() for socket in sockets)
        )
        return process

    def impose_limits(self, latency, most=GLOBAL):
        """From now on, as Discord does. A first response must then also come within three seconds."""
        self.latency, self.buckets = latency, Buckets(most)

    def fail(self, method, path, status, code=0, times=1):
        self._faults += [(method, path, status, code)] * times

    def table(self, channel):
        """The channel's newest message with buttons."""
        return next((m for m in reversed(self.channels.get(channel, {}).values()) if m.buttons), None)

    def pings(self, channel):
        """Each user whom a message has notified, in order, whether or not it is still there."""
        return [
            user
            for (where, _), message in self._nonces.items()
            if where == channel
            for user in message.pinged
        ]

    def story(self, channel):
        return "\n".join(message.content for message in self.channels.get(channel, {}).values())

    async def click(self, place, member, custom_id, shard=0):
        """Press a button, as if it were on the channel's table. Returns the interaction's id."""
        pressed = self.table(place.channel) or next(
            reversed(self.channels.get(place.channel, {}).values()), None
        )
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(3, place, member, data, shard, pressed or Message(1, place.channel))

    async def slash(self, place, member, command, /, *, focused=None, manager=False, **options):
        """Run a command, or ask for suggestions for its `focused` option. A file is (name, bytes)."""
        name, *path = command.split()
        resolved, given = {}, []
        for option, value in options.items():
            if isinstance(value, tuple):
                self.files[value[0]], url = value[1], f"http://{self.address}/files/{value[0]}"
                file = {"id": "7", "filename": value[0], "size": len(value[1]), "url": url, "proxy_url": url}
                resolved["attachments"] = {"7": file}
            kind = {str: 3, int: 4, bool: 5, tuple: 11}[type(value)]
            value = "7" if kind == 11 else value
            given.append({"name": option, "type": kind, "value": value, "focused": option == focused})
        for depth, step in enumerate(reversed(path)):
            given = [{"name": step, "type": 1 + depth, "options": given}]
        data = {"id": "1", "type": 1, "name": name, "options": given, "resolved": resolved}
        return await self._interact(4 if focused else 2, place, member, data, 0, None, 32 * manager)

    async def _interact(self, kind, place, member, data, shard, pressed, permissions=0):
        number = next(self._ids)
        self.interactions[number] = Interaction(number, place.channel, pressed)
        who = {
            "user": user(member),
            "roles": [],
            "joined_at": None,
            "flags": 0,
            "permissions": str(permissions),
        }
        interaction = {
            "id": str(number), "application_id": "42", "type": kind, "token": f"t{number}", "version": 1,
            "guild_id": str(place.guild), "member": who, "app_permissions": "8",
            "attachment_size_limit": 2**20,
            "channel": {"id": str(place.channel), "type": 0, "name": "table", "position": 0},
            "data": data, **({"message": pressed.payload()} if pressed else {}),
        }  # fmt: skip
        for socket in self.sockets[shard]:
            await self._dispatch(socket, "INTERACTION_CREATE", interaction)
        return number

    async def answer_to(self, interaction):
        """The text of the first response, which is empty for a silent one."""
        [first, *_] = await until(lambda: self.answers.get(interaction))
        return first.get("data", {}).get("content") or ""

    async def _download(self, request):
        return web.Response(body=self.files[request.match_info["name"]])

    async def _api(self, request):
        try:
            body = await self._body(request)
        except ConnectionError:
            return reply({"message": "The bot died in mid-request", "code": 0}, 400)
        parts, headers, refusal = request.match_info["path"].split("/"), {}, None
        await asyncio.sleep(self.latency / 2)
        if self.buckets:
            headers, refusal = self.buckets.admit(request.method, parts)
        response = reply(refusal, 429) if refusal else self._route(request, parts, body)
        response.headers.update(headers)
        await asyncio.sleep(self.latency / 2 + (self.dawdle if "messages" in parts else 0))
        return response

    def _route(self, request, parts, body):
        method = request.method
        self.counted += parts[0] == "channels"
        for fault in self._faults:
            if fault[0] == method and re.search(fault[1], "/".join(parts)):
                self._faults.remove(fault)
                error = {"message": "A fault", "code": fault[3], "retry_after": 0.05, "global": False}
                return reply(error, fault[2], Via="1.1 loopback")
        match parts:
            case ["interactions", number, _, "callback"]:
                return self._callback(int(number), body)
            case ["webhooks", _, token, *message]:
                return self._webhook(method, int(token[1:]), message, body)
            case _ if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return reply({"message": "401: Unauthorized", "code": 0}, 401)
            case ["channels", channel, "messages", *message]:
                return self._message(method, int(channel), message, body)
            case ["channels", channel]:
                return reply({"id": channel, "type": 0, "guild_id": "1", "name": "table", "position": 0})
            case [*_, "commands"]:
                if method == "PUT":
                    declared = {str(kind) for each in body for kind in each.get("integration_types") or ()}
                    if declared - set(self.application.get("integration_types_config", "0")):
                        return reply({"message": "Invalid Form Body", "code": 50035}, 400)
                    self.syncs += 1
                    self.commands = [{**command, "id": "1", "application_id": "42"} for command in body]
                return reply(self.commands)
            case ["gateway", "bot"]:
                limit = {"total": 1000, "remaining": self.identifies_left, "reset_after": 3_600_000}
                url, limit["max_concurrency"] = f"ws://{self.address}/gateway", 1
                return reply({"url": url, "shards": 1, "session_start_limit": limit})
        return reply({"users/@me": BOT, "oauth2/applications/@me": self.application}["/".join(parts)])

    def _callback(self, number, body):
        interaction, now, data = self.interactions[number], time.perf_counter(), body.get("data") or {}
        if now - interaction.sent > 3 and self.buckets:
            return reply({"message": "Unknown interaction", "code": 10062}, 404)
        self.answers.setdefault(number, []).append(body)
        if interaction.answered:
            return reply({"message": "Interaction has already been acknowledged", "code": 40060}, 400)
        interaction.answered, made = now, {}
        if body["type"] in (4, 5):
            interaction.original = self._answer(interaction, {**data, "uploaded": body.get("uploaded")})
            made = {"response_message_id": str(interaction.original.id)}
        elif body["type"] in (6, 7):
            interaction.original = interaction.pressed
        if body["type"] == 7:
            self._message("PATCH", interaction.channel, [interaction.pressed.id], data)
        return reply({"interaction": {"id": str(number), "type": 3, **made}})

    def _webhook(self, method, number, path, body):
        interaction = self.interactions[number]
        if (original := interaction.original) is None:
            return reply({"message": "Unknown Webhook", "code": 10015}, 404)
        if not path or (original is not interaction.pressed and method == "PATCH"):
            self.answers[number].append({"data": body})
        if not path:
            return reply(self._answer(interaction, body).payload())
        if original.body.get("flags", 0) & PRIVATE:
            return web.Response(status=204) if method == "DELETE" else reply(original.payload())
        return self._message(method, interaction.channel, [original.id], body)

    def _answer(self, interaction, body):
        message = Message(next(self._ids), interaction.channel, body, answers=interaction.id)
        if not body.get("flags", 0) & PRIVATE:
            self.channels.setdefault(interaction.channel, {})[message.id] = message
            self._tell(message)
        return message

    async def _body(self, request):
        if not request.content_type.startswith("multipart"):
            return await request.json() if request.can_read_body else {}
        parts = {part.name: await part.read() async for part in await request.multipart()}
        return {**json.loads(parts.pop("payload_json")), "uploaded": sum(map(len, parts.values()))}

    def _message(self, method, channel, path, body):
        messages = self.channels.setdefault(channel, {})
        if method == "GET" and not path:
            return reply([message.payload() for message in islice(reversed(messages.values()), 50)])
        if method == "POST":
            if repeat := self._nonces.get((channel, body["nonce"])):
                return reply(repeat.payload())
            pinged = tuple(map(int, body["allowed_mentions"].get("users", ())))
            message = self._nonces[channel, body["nonce"]] = Message(next(self._ids), channel, pinged=pinged)
            messages[message.id] = message
        elif (message := messages.get(int(path[0]))) is None:
            return reply({"message": "Unknown Message", "code": 10008}, 404)
        elif method == "DELETE":
            del messages[message.id]
            return web.Response(status=204)
        if method != "GET":
            message.body = {"content": message.content, **body}
            message.edited = datetime.now(UTC).isoformat() if method == "PATCH" else None
            self._tell(message)
        return reply(message.payload())

    def _tell(self, message):
        self.changes[message.channel] += 1
        self.on_message(message)

    async def _dispatch(self, socket, event, data):
        await socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _gateway(self, request):
        if self.gateway_refusals:
            self.gateway_refusals -= 1
            return web.Response(status=503)
        socket, shard = web.WebSocketResponse(), 0
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        try:
            async for frame in socket:
                match frame.json():
                    case {"op": 1}:
                        await socket.send_json({"op": 11})
                    case {"op": 2, "d": identity}:
                        shard, self.identifies = identity.get("shard", [0])[0], self.identifies + 1
                        resume = f"ws://{self.address}/gateway"
                        ready = {
                            "user": BOT,
                            "guilds": [],
                            "session_id": str(shard),
                            "resume_gateway_url": resume,
                        }
                        await self._dispatch(
                            socket, "READY", {**ready, "shard": identity.get("shard", [0, 1])}
                        )
                        self.sockets.setdefault(shard, []).append(socket)
                    case {"op": 6, "d": resuming}:
                        shard, self.resumes = int(resuming["session_id"]), self.resumes + 1
                        await self._dispatch(socket, "RESUMED", {})
                        self.sockets.setdefault(shard, []).append(socket)
        finally:
            self.sockets[shard] = [other for other in self.sockets.get(shard, ()) if other is not socket]
        return socket
