"""A server's life over weeks or years: a monkey plays, days pass, and what must always hold is checked."""

import json
import random
import re
from collections import Counter, defaultdict
from unittest import mock

import msgspec

from campaign.journal.indexing import catch_up
from campaign.saving.validation import problems
from db.database import Database
from engine import codec
from engine.hosting.match import Command, Undo
from engine.hosting.rewind import standing_moves
from engine.hosting.timing.hours import DAY
from engine.prose import plain
from games.file import shipped, shipped_ids
from tests.support.audits import audit
from tests.support.holdings import holdings_at, require_intact
from tests.support.hosting import new_host, replays
from tests.support.monkey import SHEET, Monkey
from tests.support.world import answer_to

SECRET = re.compile(r"Zq[a-z]+\d+")
"""Cards, monsters and hidden rolls with such names are followed wherever they are shown."""
SECRETS = ("Secrets.txt", "\n".join(f"Zqcard{number}" for number in range(40)).encode())
MINTING = {"grant", "bestow", "import-sheets", "open-shop", "close-shop", "restore"}
"""The orders by which a GM makes or unmakes money."""
GAMES = ("xanth", "myths", "wizards", "hero21", "file")
TAKING = [
    *("deck take", "deck discard", "deck return", "character stash", "character retire", "character drop"),
    *("journal note", "journal portrait", "loot trade", "game undo", "game end", "gm restore"),
]
_REVISIONS = "SELECT sum(revision) FROM sessions"


class LongLife:
    def __init__(self, world, seed, folder):
        self.world, self.folder = world, folder
        self.monkey = Monkey(world, seed, self._watch)
        self.random = self.monkey.random
        self.gm, self.players = world.alice, [world.bob, world.carol]
        self.stranger, self.moderator = world.member("dave"), world.member("mod", manage_guild=True)
        self.hostile = None
        """A new one comes each stretch, and tries every way of taking things."""
        self.quiet = world.member("eve")
        self.people = [self.gm, *self.players, self.stranger, self.moderator]
        self.arena, self.lounge = (world.guild.create_text_channel(name) for name in ("arena", "lounge"))
        self.channels, self.aside = [world.channel, self.arena, self.lounge], None
        self.stretches = 0
        self._known = defaultdict(set)
        """The secrets that each user, or None for everybody, is entitled to."""
        self._gms, self._read, self._wealth, self._cards = set(), Counter(), {}, {}
        self._held, self._restorers, self._asides = {}, set(), set()
        self.compared = 0
        """How many changes by players have been checked against what the others hold."""
        guild = world.env.create_guild()
        self.abroad = guild.create_text_channel("abroad")
        self.visitors = [guild.add_member(each.user) for each in self.people[:4]]

    async def live(self, stretches, acts, days):
        seeds = random.Random(self.random.random())
        with (
            mock.patch("secrets.token_hex", lambda size: seeds.randbytes(size).hex()),
            mock.patch("cogs.game.files.GAMES", 1),
        ):
            await self._live(stretches, acts, days)

    async def _live(self, stretches, acts, days):
        self.channels.append(await self.world.thread())
        await self._import_secrets()
        for _ in range(stretches):
            self.stretches += 1
            await self._set_the_table()
            await self._go_aside()
            await self._come_and_go()
            for _ in range(acts):
                await self._act()
            await self._time_passes(days)
            await self.check(self.world.host)
            errors = self.world.take_errors()
            assert not errors, errors

    async def _run(self, member, command, where=None, then=(), as_player=False, **options):
        where = where or self.world.channel
        result = await member.slash(where, command, **options)
        for label in then:
            if answer_to(result) and label in json.dumps(answer_to(result).components, ensure_ascii=False):
                result = await member.click(answer_to(result).message, label=label)
        await self._watch(member, where, [], as_player)
        return result

    async def _import_secrets(self):
        self._known[self.moderator.id] |= set(SECRET.findall(SECRETS[1].decode()))
        await self._run(
            self.moderator, "library import", kind="deck", file=SECRETS, then=["Save", "Share with every GM"]
        )

    async def _set_the_table(self):
        """Put back what the monkey has knocked over, so that play goes on. Refusals do no harm."""
        run, gm, number = self._run, self.gm, self.stretches
        await self.world.bot.app.access.roles.forget_guild(self.world.guild.id)
        here = await self.world.snapshot()
        if here and here.session.game != "open":
            await run(self.moderator, "game end", then=["End the game"])
        await run(gm, "game new", game="open")
        await run(self.moderator, "gm co-gm", player=gm)
        await run(gm, "gm door", then=["Lift those bars"])
        await run(gm, "gm door", then=["Open to newcomers"])
        for player in self.players:
            await run(gm, "gm door", player=player, then=["Admit"])
        if number % 2:
            await run(gm, "hand", then=["Game system", "D&D 5e"])
            await run(self.players[0], "character import", file=SHEET, then=["Save"])
        for player, name in zip(self.people, ("Gil", "Brom", "Cora"), strict=False):
            await run(player, "character new", name=name)
        await run(gm, "gm grant", to="party", money="30 gp", item="Rope")
        await run(gm, "deck deal", count=2, deck="Secrets")
        await run(gm, "init add", name="Goblin", count=2, hp="7")
        await run(gm, "init add", name=f"Zqlurker{number}", hp="9", hidden=True)
        await run(gm, "clock", name=f"Zqlurker{number}0", segments=6, secret=True)
        await run(gm, "clock", name="Alarm", segments=4)
        self._known[self.quiet.id].add(f"Zqroll{number}")
        await run(self.quiet, "roll", dice=f"1d20 # Zqroll{number}", to="me")
        self._known[self.players[0].id].add(f"Zqwhisper{number}")
        await run(gm, "say", text=f"Zqwhisper{number} [[1d20]]", to=self.players[0])
        await run(self.random.choice(self.people), "journal recap", since="start")
        await run(gm, "game resume", self.arena)
        if number % 4 == 0:
            await run(self.moderator, "game end", self.arena, then=["End the game"])
        if (game := await self.world.snapshot(self.arena)) is None or game.session.status == "over":
            name, pace = self.random.choice(GAMES), self.random.choice(["live", "1d", "slow"])
            seated = self.players[: 1 if name == "hero21" else 2]
            content = shipped(self.random.choice(shipped_ids())).design if name == "file" else None
            await self.world.open(
                name, *seated, channel=self.arena, content=content, pace=pace, gm=gm, seed=number
            )

    async def _go_aside(self):
        """A private thread for alice and bob, in place of the last one, and a note of each kind."""
        run, gm, (bob, carol), number = self._run, self.gm, self.players, self.stretches
        if self.aside:
            self.world.env.backend.delete_channel(self.aside.id)
        self.aside = await self.world.thread(private=True)
        self._asides.add(self.aside.id)
        for member in (gm, bob):
            self._known[member.id].add(f"Zqaside{number}")
        await run(bob, "say", self.aside, text=f"Zqaside{number}")
        await run(gm, "gm call", self.aside, dice="1d20")
        self._known[carol.id].add(f"Zqdiary{number}")
        await run(carol, "journal note", title=f"Day {number}", text=f"Zqdiary{number}", to="me")
        await run(gm, "journal note", title="Rope", kind="handout", text="Pull", to="Brom")
        await run(gm, "gm grant", to="stash", money="9 gp", item="Arrows")

    async def _come_and_go(self):
        """A co-GM gives and then erases her data. The campaign is copied abroad. A hostile member arrives."""
        run, gm, number = self._run, self.gm, self.stretches
        guest = self.world.member(f"guest{number}")
        await run(gm, "gm co-gm", player=guest)
        await run(guest, "gm grant", to="party", item=f"Gift {number}")
        await run(guest, "clock", name=f"Doom {number}", segments=4)
        await run(guest, "privacy", then=["Erase…", "Erase my data"], as_player=True)
        for file in answer_to(await run(gm, "gm export")).attachments:
            await run(self.visitors[0], "game new", self.abroad, game="open")
            saved = file.filename, await file.read()
            await run(self.visitors[0], "gm restore", self.abroad, file=saved, then=["Replace the table"])
        self.hostile = self.world.member(f"hostile{number}")
        await run(self.hostile, "character new", name="Brom Two")
        for name in self.random.sample(TAKING, 6):
            await self.monkey.command(self.hostile, self.world.channel, self.players, self.channels, name)

    async def _act(self):
        pick, luck, monkey = self.random.choices, self.random.random(), self.monkey
        if self.random.random() < 0.25:
            [(member, channel, others)] = pick([
                (self.hostile, self.world.channel, self.people),
                (self.random.choice(self.people[:2]), self.aside, self.people),
                (self.random.choice(self.visitors), self.abroad, self.visitors),
            ])  # fmt: skip
            await monkey.command(member, channel, others, [channel], self.random.choice([*monkey.commands()]))
            await monkey.press(member, channel, others)
        if luck < 0.5:
            [member], [channel] = pick(self.people, [4, 3, 2, 1, 1]), pick(self.channels, [12, 2, 1, 2])
            before = await self.world.bot.database.value(_REVISIONS)
            name = await monkey.command(member, channel, self.people, self.channels)
            if await self.world.bot.database.value(_REVISIONS) == before:
                # Most random commands are refused. The GM's are refused least.
                await monkey.command(self.gm, self.world.channel, self.people, self.channels, name)
        elif luck < 0.7:
            [member], [channel] = pick(self.people, [2, 4, 4, 1, 1]), pick(self.channels, [4, 6, 1, 1])
            await monkey.press(member, channel, self.people)
        else:
            game = await self.world.snapshot(self.arena)
            awaited = [each for each in self.people if game and each.id in game.session.awaited]
            await monkey.play(self.random.choice(awaited or self.people), self.arena, self.people)

    async def _time_passes(self, days):
        world, turn = self.world, self.stretches % 3
        await world.skip(days * DAY)
        await self._watch(self.moderator, world.channel, [])
        if turn == 0:
            await self._run(self.random.choice(self.players), "privacy", then=["Erase…", "Erase my data"])
        await (world.stay_down(DAY / 4) if turn == 1 else world.restart())
        if turn == 2:
            backup = await world.bot.database.back_up(self.folder / "backup.sqlite3")
            async with Database(backup) as copy:
                host = new_host(copy, lambda: world.now)
                sessions = await world.host.store.all_sessions(finished=True)
                assert set(await host.store.all_sessions(finished=True)) == set(sessions)
                await self.check(host)
            backup.unlink()

    async def check(self, host):
        """Every session opens, tells its whole log and replays, and has all of its cards."""
        for number in await host.store.all_sessions(finished=True):
            assert await replays(host, number)
            snapshot = await host.get(number)
            session = snapshot.session
            assert not getattr(session, "lost", None)
            if not snapshot.saved:
                continue
            entries = await host.store.entries(number, 1, session.revision)
            assert snapshot.story(entries, None)
            state = codec.load_state(snapshot.rules, snapshot.saved, session.version)
            if session.game == "open":
                assert next(problems(state, snapshot.rules.content), None) is None
                await self._check_journal(host, number, entries)
            elif session.game in (*GAMES, "quick"):
                cards = Counter(audit(snapshot.rules).cards(state))
                assert self._cards.setdefault(number, cards) == cards

    async def _check_journal(self, host, number, entries):
        """It tells every move that stands and says anything, and none that was undone."""
        await catch_up(host, number)
        snapshot, standing = await host.get(number), standing_moves(entries)
        told = {each.revision for each in await host.store.journal.whole(number) if each.undoable}
        content = snapshot.rules.content
        due = {e.revision for e in standing if any(event.tell(content) for event in snapshot.all_events(e))}
        assert told - {1} == due

    async def _watch(self, member, channel, suggestions, as_player=False):
        """`as_player` holds even a GM to taking nothing."""
        tables = "SELECT id, revision FROM sessions WHERE game = 'open'"
        for number, revision in await self.world.bot.database.read(tables):
            if revision > self._read[number]:
                await self._catch_up(await self.world.host.get(number), member.id, as_player)
        self._require_entitled(member.id, json.dumps(suggestions))
        for viewer in self.people[:2] if channel.id in self._asides else (None, *self.people):
            self._require_entitled(viewer and viewer.id, self.world.newest_text(channel, viewer))

    async def _catch_up(self, snapshot, actor, as_player):
        session = snapshot.session
        entries = await self.world.host.store.entries(
            session.id, self._read[session.id] + 1, session.revision
        )
        self._read[session.id] = session.revision
        self._gms |= set(session.gms)
        for seat, user in [(None, None), *enumerate(seat.user for seat in session.seats)]:
            if seat is None or user is not None:
                told = snapshot.story(entries, seat)
                self._known[user] |= set(SECRET.findall(plain("\n".join(told), session.names)))
        wealth = codec.load_state(snapshot.rules, snapshot.saved, session.version).wealth
        moves = [entry.move for entry in entries]
        orders = {msgspec.json.decode(move.order)["order"] for move in moves if isinstance(move, Command)}
        if not (orders & MINTING or any(isinstance(move, Undo) for move in moves)):
            assert wealth == self._wealth.get(session.id, 0), f"{orders} made or lost money"
        self._wealth[session.id] = wealth
        if "restore" in orders:
            self._restorers.add(actor)
        earlier, before = self._held.get(session.id, (None, None))
        self._held[session.id] = session, await holdings_at(self.world.host, snapshot)
        # A player's undo takes back their own gift.
        excused = actor == self.moderator.id or any(isinstance(move, Undo) for move in moves)
        if earlier and not excused and (as_player or actor not in earlier.gms):
            seat = earlier.seat_of(actor)
            admitted = seat is not None and not earlier.is_newcomer(seat)
            require_intact(before, self._held[session.id][1], actor, orders, admitted=admitted)
            self.compared += 1

    def _require_entitled(self, user, text):
        # What a library deck contains is no secret, unlike where its cards are.
        text = re.sub(r'cannot use the deck "Secrets". \w+', "", text)
        shown = set(SECRET.findall(text)) - self._known[user] - self._known[None]
        if user in self._gms:
            shown = {secret for secret in shown if "lurker" not in secret and "whisper" not in secret}
        if user in self._restorers:
            shown = {secret for secret in shown if "aside" not in secret and "diary" not in secret}
        assert not shown, f"{shown} was shown to {user or 'everybody'} in: {text}"
