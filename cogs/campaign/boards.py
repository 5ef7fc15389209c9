"""Which message holds each of an open table's live panels."""

from cogs.campaign.panels import PanelKey
from engine.hosting.session import PostCursor


class Boards(dict[PanelKey, int]):
    def __init__(self, cursor: PostCursor) -> None:
        super().__init__({PanelKey("ticket", ticket): message for ticket, message in cursor.boards.items()})
        self.update({PanelKey("fight", channel): message for channel, message in cursor.fights.items()})
        self.told = dict(cursor.told)
        """By message, the length of its story."""
        self.handouts = dict(cursor.handouts)

    def cursor(self, revision: int) -> PostCursor:
        return PostCursor(
            revision,
            first=revision + 1,
            boards={key.number: message for key, message in self.items() if key.kind == "ticket"},
            fights={key.number: message for key, message in self.items() if key.kind == "fight"},
            handouts=self.handouts,
            told={message: self.told[message] for message in self.values() if message in self.told},
        )
