"""What one seat may know of the characters."""

from msgspec.structs import replace

from campaign.creatures.state import Character


def characters_view(characters: dict[int, Character], seat: int | None, *, gm: bool) -> dict[int, Character]:
    if gm or not any(each.all_secrets for each in characters.values()):
        return characters
    return {number: _known_to(seat, each) for number, each in characters.items()}


def _known_to(seat: int | None, character: Character) -> Character:
    def own(texts: dict[int, str]) -> dict[int, str]:
        return {writer: text for writer, text in texts.items() if writer == seat}

    return replace(character, secrets=own(character.secrets), gm_notes=own(character.gm_notes))
