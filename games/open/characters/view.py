"""What one seat may know of the characters."""

from msgspec.structs import replace

from games.open.characters.state import Character


def characters_view(characters: dict[int, Character], seat: int | None, *, gm: bool) -> dict[int, Character]:
    if gm or not any(each.secrets for each in characters.values()):
        return characters
    return {number: _known_to(seat, each) if each.secrets else each for number, each in characters.items()}


def _known_to(seat: int | None, character: Character) -> Character:
    return replace(character, secrets={own: text for own, text in character.secrets.items() if own == seat})
