"""Shows a player of the campaign before this one that their progress is kept, and where."""

from functools import partial

from game.levels.packs.pack import Pack
from game.scenes import routes
from game.store.progress import Progress
from game.ui import style
from game.ui.buttons import Card
from game.ui.context import Context
from game.ui.labels import Icon, Text
from game.ui.layout import Align, Column, Row
from game.ui.widget import Widget


def earlier_campaign_card(ctx: Context, progress: Progress) -> Widget | None:
    """It leads to that campaign's map, and goes once a level of this one has been played."""
    earlier = ctx.catalog.packs.get(progress.pack.succeeds)
    if not earlier or progress.results or not (standing := _standing(ctx, earlier)):
        return None
    label = ctx.say("story.kept")
    words = Column(Text(label, lines=1), Text(standing, style.GOOD, lines=1), gap=0)
    content = Align(Row(Icon("ui.cleared"), words, gap=4))
    return Card(label, partial(ctx.open, routes.WorldMap(pack=earlier)), content, padding=4)


def _standing(ctx: Context, pack: Pack) -> str:
    results = Progress(ctx.results, pack).results
    if not results:
        return ""
    cleared, title = (
        sum(bool(it.ticks) for it in results.values()),
        pack.title_in(ctx.settings.language),
    )
    return ctx.say("story.partly_done", title=title, count=cleared, of=len(pack.levels))
