"""The walker and the townsfolk: typed pixel by pixel, and dressed from the palette."""

from dataclasses import dataclass

from PIL import Image

from art.palette import (
    BLUE,
    CLOTH,
    GOLD,
    GRASS,
    RED,
    SKIN,
    STONE,
    VIOLET,
    WOOD,
    Pixels,
    blank,
    from_text,
    sheet,
    stamp,
)

# Dark to light: hair a b c, skin s t, tunic j k l, cape p q r. Also w white, g gold, m n leather.
_BACK = """
    .....#.##.#.....
    ....#c#cc#c#....
    ...#bccccccb##..
    ..#bccccbccbbb#.
    .#bbccbbcbbbba#.
    #bbbbbbabbbaba#.
    .#abbabbabbaaa#.
    .#kkllllkkkkjj#.
    .#saabaklabaas#.
    ..#aaaajkkaaa#..
    ...##aa#jk###...
    ...#qrrrrjrq#...
    ..#qrrqqqqqqp#..
    ..#qrqqggqqqp#..
    ..#qrqgqqgpqp#..
    ..#qrqqggqpqp#..
    ..#qqqpqqqpqp#..
    ..#gggggggggp#..
    ...##########...
"""
_SIDE = """
    .....#.##.......
    ....#c#cc###....
    ...#bccccccc#...
    ..#bccccbcccc#..
    .#bbccbbcccbbb#.
    .#bbbbbbbbbabb#.
    .#abbbkllkabt#..
    .#jkkkastt#wt#..
    #k#aaatstt#jt#..
    ..#aaaasttttt#..
    ...##aa#sttt#...
    ...#qrrrrrq#....
    ..#qrqqqqgq#....
    ..#qqpjkkll#....
    .#qrqpjkkkl#....
    .#qqqpmmmmg#....
    .#qqp#jkkkl#....
    .#ggp#jjkkk#....
    ..###.#####.....
"""
_FRONT = """
    ......#.##......
    ....##c#cc##....
    ...#bccccccb#...
    ..#bccccbcccb#..
    .#bbccbcccbbba#.
    .#bbkabllabkba#.
    .#abattabttaba#.
    .#aaw#tttt#waa#.
    .#satjttttjtas#.
    ..#stttttttts#..
    ...##sttttt##...
    ...#qrrrrrqq#...
    ..#qqqqgqqqpp#..
    ..#pjlllkkkjp#..
    ..#pjllkkkkjp#..
    ..#pmmmggmmmp#..
    ..#pklkkkkkjp#..
    ...#kkkjjkkj#...
    ....########....
"""
_LEG = "#ww# #ww# #nm# #nm# #nm# .##."
_SIDE_LEG = "#ww#. #ww#. #nm#. #nm#. #nnm# .###."
_ARM = ".#. #l# #k# #t# .#."
_SIDE_ARM = ".ll. #lk# #kj# #tt# .##."
_STRIDES = (0, 1, 0, -1)


@dataclass(frozen=True)
class Outfit:
    """The ramps that a person is coloured from."""

    hair: Pixels
    tunic: Pixels
    cape: Pixels

    def colours(self) -> dict[str, Pixels]:
        """Return the colour of each letter in the drawings."""
        shades = [*self.hair[2:5], *self.tunic[1:4], *self.cape[1:4], *SKIN[2:], *WOOD[1:3]]
        return dict(zip("abcjklpqrstmn", shades, strict=True)) | {"w": CLOTH[4], "g": GOLD[3]}


WALKER = Outfit(hair=GOLD, tunic=BLUE, cape=RED)
TOWNSFOLK = {
    "villager": Outfit(hair=WOOD, tunic=CLOTH[1:], cape=GRASS),
    "sage": Outfit(hair=STONE[1:], tunic=VIOLET, cape=VIOLET[1:]),
    "queen": Outfit(hair=GOLD, tunic=CLOTH[1:], cape=VIOLET[1:]),
    "guard": Outfit(hair=RED, tunic=STONE[1:], cape=BLUE),
}


def _facing_or_away(body: str, colours: dict[str, Pixels], stride: int) -> Pixels:
    frame, dip = blank(16, 24), abs(stride)
    for x, lifted in ((4, stride > 0), (8, stride < 0)):
        stamp(frame, from_text(_LEG, colours), x, 18 - 2 * lifted)
    stamp(frame, from_text(body, colours), 0, 1 + dip)
    for x, swing in ((1, stride), (12, -stride)):
        stamp(frame, from_text(_ARM, colours), x, 13 + dip + swing)
    return frame


def _side_on(colours: dict[str, Pixels], stride: int) -> Pixels:
    frame, dip = blank(16, 24), abs(stride)
    stamp(frame, from_text(_SIDE_LEG, colours), 7 - 3 * stride + min(stride, 0), 18 - (stride > 0))
    stamp(frame, from_text(_SIDE_LEG, colours), 6 + 2 * stride, 18 - (stride < 0))
    stamp(frame, from_text(_SIDE, colours), 0, 1 + dip)
    stamp(frame, from_text(_SIDE_ARM, colours), 6 - 2 * stride, 14)
    return frame


def person_sheet(outfit: Outfit) -> Image.Image:
    """Return four facings (away, right, towards, left) of a walk cycle that starts standing."""
    colours = outfit.colours()
    right = [_side_on(colours, stride) for stride in _STRIDES]
    away, towards = (
        [_facing_or_away(body, colours, stride) for stride in _STRIDES] for body in (_BACK, _FRONT)
    )
    return sheet([away, right, towards, [frame[:, ::-1] for frame in right]])
