"""A pack's link or file: opening one, and handing one to the player."""

from collections.abc import Generator

from game.levels.links.link import link
from game.levels.links.pack_link import FILE_SUFFIX, decoding, encoding, verifying
from game.levels.packs.pack import Pack
from game.scenes import routes
from game.scenes.share.files import file_stem, save_file
from game.scenes.share.links import ShareLink
from game.scenes.share.progress_dialog import Phase, ProgressDialog
from game.store.packs import Packs
from game.ui.context import Context

READING, CHECKING = Phase("packs.reading", 0, 0.4), Phase("packs.checking", 0.4, 1)


def open_pack_link(ctx: Context, route: routes.PackLink) -> None:
    packs = Packs(ctx.store)

    def work(wait: ProgressDialog[Pack]) -> Generator[object, None, Pack]:
        pack = yield from wait.phase(READING, decoding(route.text, ctx.registry))
        if route.watched or packs.find(pack.name):  # its clears have been replayed already
            return pack
        return (yield from wait.phase(CHECKING, verifying(pack, ctx.registry)))

    def enter(pack: Pack) -> None:
        name, _, number = ctx.stack.address.removeprefix("pack=").partition("/")
        before = packs.find(name) if route.watched else None
        changed = _changed_levels(before, pack) if before else []
        if route.watched:
            packs.keep(pack, in_progress=True)
        if len(changed) == 1:  # the maker wants to see the level that was saved
            ctx.open(routes.PlayInPack(pack, pack.levels[changed[0]]))
        elif before and not changed and before.look != pack.look:  # or the new look, in place
            ctx.open(routes.PackAddress(pack.name, number))
        else:
            ctx.open(routes.OpenPack(pack))

    show = ctx.swap if route.watched and isinstance(ctx.stack.top, ProgressDialog) else ctx.push
    show(ProgressDialog(ctx, ctx.say("packs.opening"), work, enter))


def share_pack(ctx: Context, route: routes.SharePack) -> None:
    pack, page = route.pack, ctx.host.sharing.url

    def work(wait: ProgressDialog[str]) -> Generator[object, None, str]:
        return wait.phase(Phase("packs.packing"), encoding(pack, ctx.registry))

    def hand_over(code: str) -> None:
        if route.as_file:
            save_file(ctx, file_stem(pack.title) + FILE_SUFFIX, f"{link(page, code)}\n")
        else:
            note = ctx.say("packs.link_note", count=len(pack.levels))
            ctx.push(ShareLink(ctx, pack.title, link(page, code), note))

    if pack == ctx.catalog.campaign and page and not route.as_file:
        ctx.push(ShareLink(ctx, pack.title, page))
    else:
        ctx.push(ProgressDialog(ctx, ctx.say("share.heading"), work, hand_over))


def _changed_levels(before: Pack, pack: Pack) -> list[int]:
    known = {level.file for level in before.levels}
    return [place for place, level in enumerate(pack.levels) if level.file not in known]
