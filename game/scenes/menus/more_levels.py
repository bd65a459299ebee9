"""Every pack but the campaign: the shipped ones, and those that the player has opened."""

from functools import partial

from game.levels.packs.pack import Pack
from game.scenes import routes
from game.scenes.menus.scenery import scenery_layer
from game.scenes.menus.world_map import tell_about
from game.store.packs import Packs, are_editions
from game.store.progress import Progress
from game.ui import style
from game.ui.buttons import Button, Card, IconButton
from game.ui.context import Context
from game.ui.labels import Icon, Text
from game.ui.layout import Align, Column, Pad, Panel, Row
from game.ui.scene import Scene
from game.ui.scroll import Scroll
from game.ui.widget import Target, Widget, walk
from game.view.backdrop import draw_backdrop
from game.view.draw import Box, Layer

WIDTH = 300


def open_more_levels(ctx: Context, _route: routes.MoreLevels) -> None:
    ctx.go(MoreLevels(ctx))


def opened_packs(ctx: Context) -> list[Pack]:
    """An exported game of release 0.2.0 stored its own pack among them."""
    return [pack for pack in Packs(ctx.store).opened() if not _is_this_game(ctx, pack)]


def _is_this_game(ctx: Context, pack: Pack) -> bool:
    """Whether it is an exported game's own pack, in this edition or an earlier one."""
    own = ctx.catalog.campaign
    return not ctx.catalog.is_ours and pack.edition <= own.edition and are_editions(pack, own)


def open_pack(ctx: Context, route: routes.OpenPack) -> None:
    pack, packs = route.pack, Packs(ctx.store)
    if _is_this_game(ctx, pack):
        _enter(ctx, ctx.catalog.campaign)
        return
    replaced = packs.keep(pack)
    _enter(ctx, pack)
    if newer := packs.newer(pack):
        ctx.toast(
            ctx.say("packs.has_newer"), ctx.say("packs.open_newer"), partial(_enter, ctx, newer)
        )
    elif replaced:
        message = ctx.say("packs.replaced", number=pack.edition)
        ctx.toast(message, ctx.say("packs.keep_both"), lambda: packs.restore(replaced))


def open_pack_address(ctx: Context, route: routes.PackAddress) -> None:
    pack = ctx.catalog.packs.get(route.pack) or Packs(ctx.store).find(route.pack)
    if not pack:
        ctx.open(routes.MoreLevels())
        ctx.toast(ctx.say("packs.missing"))
        return
    numbered = {str(number): level for number, level in enumerate(pack.levels, 1)}
    level = numbered.get(route.number)
    ctx.open(routes.PlayInPack(pack, level) if level else routes.WorldMap(pack=pack))


def _enter(ctx: Context, pack: Pack) -> None:
    ctx.open(routes.WorldMap(pack=pack))
    ctx.set_aside.pop(ctx.stack.address, None)  # from a visit that did not end by Back
    if pack.opening_in(ctx.settings.language) and not ctx.results.of_pack(pack):
        tell_about(ctx, pack)


class MoreLevels(Scene):
    name = address = "packs"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._packs = Packs(ctx.store)

    def watch(self) -> object:
        return self.ctx.current_toast  # whose button may bring a pack back

    def build(self) -> Widget:
        ctx, say = self.ctx, self.ctx.say
        rows = [self._card(it) for it in ctx.catalog.offered() if it != ctx.catalog.campaign]
        for pack in opened_packs(ctx):
            name = say("packs.remove", title=pack.title_in(ctx.settings.language))
            remove = IconButton("ui.close", name, partial(self._remove, pack))
            rows.append(Row(self._card(pack).flex(), remove.keyed(("remove", pack.name)), gap=1))
        link = Button(say("title.open"), lambda: ctx.open(routes.AskForLink()))
        header = Row(
            Widget().sized(ctx.display.target),
            Text(self.introduction(), style.BRIGHT, "center", shadow=style.INK).flex(),
            IconButton("ui.close", say("app.back"), self.back),
        )
        rows.append(link)
        next(it for it in walk(rows[0]) if isinstance(it, Target)).first()
        panel = Panel(Column(header, Scroll(Column(*rows)).flex(), gap=4)).sized(WIDTH)
        return Pad(Align(panel), style.GAP)

    def _card(self, pack: Pack) -> Widget:
        ctx = self.ctx
        title, progress = pack.title_in(ctx.settings.language), Progress(ctx.results, pack)
        cleared = {level for level, best in progress.results.items() if best.ticks}  # not skipped
        words = Column(Text(title, style.BRIGHT, lines=1), self._facts(pack), gap=0)
        face = Row(
            Icon(f"{pack.worlds[0].theme}.platform"),
            words.flex(),
            Icon("ui.medal.gold") if cleared.issuperset(pack.path) else None,
            Text(f"{len(cleared)}/{len(pack.levels)}"),
            gap=5,
        )
        return Card(title, partial(_enter, ctx, pack), Pad(face, 2), padding=4).keyed(pack.name)

    def _facts(self, pack: Pack) -> Widget:
        say = self.ctx.say
        if not self._packs.is_saved(pack):
            return Text(say("editor.not_saved"), style.BAD, lines=1)
        edition = say("packs.edition", number=pack.edition) if pack.edition > 1 else ""
        byline = pack.author and say("play.by", author=pack.author)
        return Text(" · ".join(filter(None, (edition, byline))), style.QUIET, lines=1)

    def _remove(self, pack: Pack) -> None:
        self._packs.remove(pack)
        undo = partial(self._packs.restore, [pack])
        self.ctx.toast(self.ctx.say("packs.removed"), self.ctx.say("app.undo"), undo)

    def introduction(self) -> str:
        return self.ctx.say("packs.heading")

    def show(self) -> None:
        super().show()
        self.ctx.host.audio.play_music("title")

    def draw_world(self) -> Layer:
        layer = scenery_layer(self.ctx.display)
        view = Box(0, 0, *layer.size)
        draw_backdrop(layer.picture, "meadow", view, view.height, self.ctx.beat)
        return layer
