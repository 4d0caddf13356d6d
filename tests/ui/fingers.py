"""What a finger can reach on a screen, found cell by cell."""

from collections import defaultdict
from functools import partial
from math import ceil

from textual import events

from nim_tui.ui.kit.buttons import Press
from nim_tui.ui.kit.canvas import Canvas
from nim_tui.ui.kit.picker import Picker
from nim_tui.ui.kit.tap_bar import MORE
from tests.ui.player import STILL

TOUCH = STILL._replace(browser=True, touch=True)
DEVICES = {(390, 844): (42, 38), (844, 390): (90, 18), (360, 640): (42, 29), (820, 1180): (70, 45)}
"""Each device's pixels and its cells. A test in a real browser shows that the page agrees."""
LEAST_PIXELS = 24


def targets(player):
    """The cells of each target that can be tapped now."""
    frame, found = player.page.frame, defaultdict(set)
    has_a_dialog = player.page.dialogs.floating is not None
    for canvas in [] if frame.is_covered else frame.canvases:
        if (canvas is frame.overlay) == has_a_dialog:
            left, top, width, _ = canvas.region
            for y, line in enumerate(canvas._lines):
                for x in range(width if any(span.target is not None for span in line) else 0):
                    if (target := Canvas.target_at(canvas, x, y)) is not None:
                        found[target].add((left + x, top + y))
    return found


def place_for_a_finger(cells, pixels):
    """A corner of a square of 24 pixels that lies within these cells, or None."""
    across, down = (
        ceil(LEAST_PIXELS * n / size) for n, size in zip(DEVICES[pixels], pixels, strict=True)
    )
    square = [(x, y) for x in range(across) for y in range(down)]
    return next(
        (at for at in sorted(cells) if all((at[0] + x, at[1] + y) in cells for x, y in square)),
        None,
    )


def actions_within_reach(targets):
    """What a tap would do, counting those that are listed under More."""
    actions = []
    for target in targets:
        action = target.action if isinstance(target, Press) else target
        if isinstance(target, Press) and target.label == MORE:
            actions += [entry.action for entry in action.args[1]]
        elif isinstance(action, partial) and action.func.__qualname__ == Picker.click.__qualname__:
            action = action.func.__self__.entries[action.args[0]].action
        actions.append(action)
    return [_comparable(action) for action in actions]


def is_among(action, actions):
    return _comparable(action) in actions


def _comparable(action):
    return (action.func, action.args, action.keywords) if isinstance(action, partial) else action


async def slide(player, *cells):
    player.post_mouse(events.MouseDown, *cells[0])
    for cell in cells[1:]:
        await player.mouse(*cell, events.MouseMove)
    await player.mouse(*cells[-1], events.MouseUp)
