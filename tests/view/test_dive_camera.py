"""The camera in a dive: it shows the ground in time, keeps the bird, and ignores a tap."""

from itertools import pairwise, product

import pytest

from tests.view.dives import SCREENS, cliff, dive, film, ticks_in_view

WARNING = 24  # ticks: 0.4 s
# The least ticks for which the floor itself is in view. The small screens cannot hold both it and
# the bird for any longer, and mark it at their edge.
LEAST_IN_VIEW = {"laptop": WARNING, "upright": 23, "sideways": 16}
MOMENTS = (4, 10, 21, 35, 50)  # of the jump, at which the dive begins


@pytest.mark.parametrize("screen", SCREENS)
def test_the_ground_is_seen_or_marked_0_4_s_before_a_dive_meets_it(screen):
    in_view = []
    for depth, after in product((3, 6, 9, *range(11, 19)), MOMENTS):
        level = cliff(depth)
        for hold in (31, 28, 25, 21, 17, 13, 9, 5):
            moments = film(level, dive(hold, after), screen)
            if not moments[-1].swooping:
                break  # this hold clears the floor, and so do the shorter ones
            if sum(it.diving for it in moments) < hold - 4:
                continue  # it met the floor early, as the next hold will
            in_view.append(ticks_in_view(moments))
            # A dive that begins near the ground is marked from its first tick.
            dived = sum(it.swooping for it in moments)
            assert ticks_in_view(moments, or_marked=True) >= min(WARNING, dived), (depth, after)
    assert len(in_view) > 50
    assert min(in_view) >= LEAST_IN_VIEW[screen]


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("depth", [17, None])
@pytest.mark.parametrize("hold", [5, 13, 20, 31])
def test_the_bird_is_never_lost_or_jolted(screen, depth, hold):
    moments = film(cliff(depth), dive(hold), screen)[:190]
    assert all(it.view.inset(24).holds(it.x, it.y) for it in moments)
    heights = [it.y - it.view.y for it in moments]
    assert min(heights) >= moments[0].hud + 20
    assert max(abs(later - earlier) for earlier, later in pairwise(heights)) <= 10


@pytest.mark.parametrize("screen", SCREENS)
def test_the_fast_climb_has_room_above_it(screen):
    moments = film(cliff(None), dive(31), screen)
    fast = [now for before, now in pairwise(moments) if before.y - now.y >= 9]
    assert fast and all(it.y - it.view.y > 0.4 * it.view.height for it in fast)


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("depth", [0, 8, 14, None])
@pytest.mark.parametrize("hold", [1, 6])
def test_a_tap_does_not_pull_the_picture_down(screen, depth, hold):
    moments = film(cliff(depth), dive(hold), screen)
    start = next(at for at, it in enumerate(moments) if it.diving)
    for before, now in pairwise(moments[start : start + 30]):
        assert now.view.y - before.view.y <= max(3, now.y - before.y)  # it may keep pace
