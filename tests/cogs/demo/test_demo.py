import asyncio
import os
import re
import sys
from pathlib import Path

import pytest

from cogs.demo.running import demo
from engine.errors import Refusal
from services.config import default_database
from tests.support.command_line import ROOT
from tests.support.world import labels

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


async def test_the_clock_brings_the_bots_own_posts_to_the_page_and_nothing_is_kept():
    async with demo() as stage, stage.page() as page:
        red, green, _ = stage.players
        await red.click(stage.channel.last_message, label="Xanth Quest")
        await green.click(stage.channel.last_message, label="Join")
        await red.click(stage.channel.last_message, label="Start")
        table = stage.channel.last_message
        await page.refresh()
        await stage.let_pass(page, 75)
        nudge = stage.channel.last_message
        assert (nudge.id != table.id, labels(nudge)[0]) == (True, "Roll")
        assert str(nudge.id) in page._python.snapshot["messages"]
        assert page.url.startswith("http://127.0.0.1:")
    assert not Path(default_database()).parent.exists()


async def test_a_designers_file_comes_first_and_a_bad_one_is_explained():
    async with demo(ROOT / "examples/moat.yaml") as stage:
        title = labels(stage.channel.last_message)[0]
        await stage.players[0].click(stage.channel.last_message, label=title)
        assert ("Moat" in title, "Start" in labels(stage.channel.last_message)) == (True, True)
    Path("bad.yaml").write_text("title: [")
    for name, fault in (("bad.yaml", "Line 2: this is not valid YAML"), ("absent.yaml", "Cannot read")):
        with pytest.raises(Refusal, match=fault):
            async with demo(Path(name)):
                pass


@pytest.mark.browser
async def test_in_a_browser_with_no_token():
    import pty

    from playwright.async_api import async_playwright, expect

    # The live ping is brought forward from a minute. `true` stands in for the user's browser.
    launcher = "import bot, cogs.client, engine.hosting.timing.schedule as s; s.NUDGE_AFTER = 4; bot.main()"
    ours, terminal = pty.openpty()
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "BROWSER": "true"}
    pipes = {"stdin": terminal, "stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", launcher, env=environment, **pipes)
    try:
        async with asyncio.timeout(120), async_playwright() as playwright:
            said = (await process.stdout.readuntil(b"Ctrl+C")).decode()
            assert "Reset Token" in said
            browser = await playwright.chromium.launch(executable_path=os.environ["TEST_BROWSER"], args=QUIET)
            page = await browser.new_page()
            await page.goto(re.search(r"http://127\S+", said)[0])
            channel, patient = page.locator("#channel-timeline"), {"timeout": 30_000}

            async def idle():
                """The page drops a click that comes while it is busy."""
                await expect(page.locator("#preview-app")).to_have_attribute("aria-busy", "false", **patient)

            async def press(label, then):
                await idle()
                await channel.get_by_role("button", name=label).click()
                await expect(channel).to_contain_text(then, **patient)

            await press("Xanth Quest", "Add computer")
            await page.select_option("#viewer-picker", label="Green")
            await page.wait_for_timeout(2000)
            await press("Join", "Green")
            await press("Start", "roll to move")

            table = channel.locator("[data-message-id]").last
            first = await table.get_attribute("data-message-id")
            await expect(table).not_to_have_attribute("data-message-id", first, **patient)

            await page.locator("#channel-composer-input").press_sequentially("/hand")
            await page.get_by_role("option", name="/hand").first.click()
            await idle()
            await page.locator("#send-message").click()
            await expect(channel).to_contain_text("Only you can see this", **patient)
            await page.select_option("#viewer-picker", label="Blue")
            await expect(channel).not_to_contain_text("Only you can see this", **patient)
    finally:
        process.terminate()
        rest = (await process.communicate())[0].decode()
        os.close(ours)
        os.close(terminal)
    assert (process.returncode, "Traceback" in rest) == (0, False)
    assert not Path(default_database()).exists()
