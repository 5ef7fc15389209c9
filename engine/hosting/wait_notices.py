"""What the host has to tell an open table about its waits. Tags are stored and never change."""

from typing import Literal

from engine.hosting.notice import Notice
from engine.hosting.timing.hours import DAY, HOUR
from engine.prose import count, who

Lapse = Literal["pass", "roll", "action"]
"""What a deadline does at an open table. Each does all that the one before it does."""

LAPSES: dict[Lapse, str] = {
    "pass": "pass",
    "roll": "make a called roll or a death save, or else pass",
    "action": "use the action that they left, make a roll that is due, or else pass",
}


def deadline_words(limit: float | None, lapse: Lapse) -> str:
    if not limit:
        return "There is no deadline. Reminders come after one day and after three."
    time = count(round(limit / HOUR), "hour") if limit % DAY else count(round(limit / DAY), "day")
    return f"A player has {time} to answer. After that I {LAPSES[lapse]}."


class DeadlineSet(Notice, frozen=True, tag="deadline-set"):
    limit: float | None
    lapse: Lapse

    def tell(self) -> str:
        return f"⏳ {deadline_words(self.limit, self.lapse)}"


class PutAside(Notice, frozen=True, tag="put-aside"):
    deserted: bool = False

    def tell(self) -> str:
        what = "Nobody can go on, so I put" if self.deserted else "The GM puts"
        return f"💤 {what} this aside. Nobody is awaited here until play goes on."


class TakenUp(Notice, frozen=True, tag="taken-up"):
    def tell(self) -> str:
        return "▶️ The GM takes up what was put aside."


class Missed(Notice, frozen=True, tag="missed"):
    leads = True
    seat: int
    absent: bool = False
    """True if the player had missed too many deadlines to be waited for."""

    def tell(self) -> str:
        return f"⏭️ {who(self.seat)} is not around." if self.absent else f"⏰ Time is up for {who(self.seat)}."


class GoneQuiet(Notice, frozen=True, tag="gone-quiet"):
    seat: int
    lapses: int

    def tell(self) -> str:
        return (
            f"💤 {who(self.seat)} has missed {count(self.lapses, 'deadline')} in a row."
            " The table no longer waits for them, until they next do something here."
        )


class Planned(Notice, frozen=True, tag="planned"):
    leads = True
    seat: int

    def tell(self) -> str:
        return f"📜 {who(self.seat)} left this action with me."


class PlanDropped(Notice, frozen=True, tag="plan-dropped"):
    seat: int
    why: str

    def tell(self) -> str:
        return f"📜 I cannot use the action that {who(self.seat)} left with me. {self.why}"


WaitNotice = DeadlineSet | PutAside | TakenUp | Missed | GoneQuiet | Planned | PlanDropped
