"""Medals: the times that earn them, and which one a time earns."""

MedalTicks = dict[str, int]  # the most ticks that each medal allows, the best medal first

# The most that each medal allows, in percent of a level's par time.
MEDAL_PERCENTS = {"gold": 130, "silver": 175, "bronze": 260}


def medal_for(limits: MedalTicks, ticks: int) -> str:
    """The best medal that a time earns, or "none"."""
    return next((medal for medal, most in limits.items() if ticks <= most), "none")


def next_medal_ticks(limits: MedalTicks, ticks: int) -> int | None:
    """The time that would earn the next better medal. None if this time earns the best."""
    return max((most for most in limits.values() if most < ticks), default=None)
