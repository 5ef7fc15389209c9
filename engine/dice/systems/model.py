"""A dice system as it is written in a file, and what it says of one roll."""

from typing import Annotated

from msgspec import Meta, Struct

Word = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]{0,31}\Z")]
Label = Annotated[str, Meta(min_length=1, max_length=60)]
Text = Annotated[str, Meta(max_length=300)]
Whole = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Face = Whole | Label | Annotated[tuple[Label, ...], Meta(max_length=6)]
"""A number, a symbol, or several symbols. A blank face is an empty list."""
Faces = Annotated[tuple[Face, ...], Meta(min_length=2, max_length=100)]

_FEW = Meta(max_length=30)


class Section(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Argument(Section, frozen=True):
    least: Whole = 0
    most: Whole = 100
    default: Whole = 0


class OutcomeRule(Section, frozen=True):
    name: Label
    when: Text = "1"
    success: bool | None = None
    """None for an outcome that is neither a success nor a failure."""
    critical: bool = False
    fumble: bool = False


class Remark(Section, frozen=True):
    say: Text
    when: Text = "1"


class CustomDie(Section, frozen=True):
    faces: Faces
    count: Text = "1"


class Push(Section, frozen=True):
    """A second throw of some of the dice, which the roller may ask for once."""

    keep: dict[Word, tuple[Whole, ...]]
    """For each pool, the faces that stay."""
    add: dict[Word, Whole] = {}
    """What it adds to arguments."""
    when: Text = "1"


class System(Section, frozen=True):
    name: Word
    title: Label
    spellings: Annotated[tuple[Label, ...], Meta(min_length=1, max_length=30)]
    examples: Annotated[tuple[Label, ...], Meta(min_length=1, max_length=20)]
    """Rolls to offer, in suggestions and on a tray."""
    total: Text
    options: Annotated[tuple[Label, ...], _FEW] = ()
    """Words that may follow a spelling, in any order."""
    arguments: Annotated[dict[Word, Argument], _FEW] = {}
    target: str = ""
    """The argument that a GM's target fills."""
    refuse: Annotated[tuple[Remark, ...], _FEW] = ()
    dice: Annotated[dict[Word, Text], _FEW] = {}
    custom: Annotated[dict[Word, CustomDie], _FEW] = {}
    cancels: Annotated[dict[Label, Label], _FEW] = {}
    """Each symbol's opposite."""
    values: Annotated[dict[Word, Text], _FEW] = {}
    outcomes: Annotated[tuple[OutcomeRule, ...], Meta(max_length=100)] = ()
    """The first that holds is the roll's."""
    notes: Annotated[tuple[Remark, ...], Meta(max_length=100)] = ()
    push: Push | None = None


class Verdict(Struct, frozen=True):
    """What a system makes of one roll."""

    outcome: str | None
    """None where the system cannot say, as when it was given no target."""
    success: bool | None
    critical: bool
    fumble: bool
    notes: tuple[str, ...]
    values: dict[str, int]
    """Its arguments, each pool's total, its named values, and `total`."""
