"""Sharing the player's best run: alone, to start a race, or with the rest of one."""

from collections.abc import Generator
from functools import partial
from typing import NamedTuple

from game.levels.files.digest import level_digest
from game.levels.links.link import CHAT_LIMIT, SHORT_CHAT_LIMIT, encode, fitting, link, post_size
from game.levels.runs.racers import MAX_MINUTES, MAX_NAME, check_name
from game.levels.runs.trace import Trace, grade_sections
from game.scenes.play.ghost import Ghost
from game.scenes.play.mode import GameMode
from game.scenes.play.poster import Poster
from game.scenes.play.summary import Summary, draw_squares, squares_size
from game.scenes.share import ShareLink, contents, is_short, post_text
from game.sim.run import MAX_TICKS
from game.store.races import Races
from game.strings import InputError
from game.ui import style
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.dialogs import AskText, Parts, show_notice, wait_for
from game.ui.labels import Drawing, Icon, Text
from game.ui.layout import Align, Column, Grid, Panel, Row
from game.ui.widget import Action

WIDTH_SIDEWAYS, PREVIEW_WIDTH = 340, 160


class Request(NamedTuple):
    mode: GameMode
    race_id: int
    is_reply: bool  # if not, it is a challenge, and nobody else's name or run goes with it
    is_short: bool = False  # if so, it is the link alone, with the runs that any chat takes


class Post(NamedTuple):
    summary: Summary
    link: str
    caption: str
    rivals: list[Ghost]  # those that it carries
    contents: str  # all that it carries, in words
    dropped: str  # a sentence about the runs that did not fit
    can_be_shorter: bool


def open_post(request: Request) -> None:
    ctx = request.mode.ctx
    profile = Races(ctx.store).profile()
    if not (profile and profile.name):
        _ask_name(ctx, ctx.say("race.default_name"), lambda: open_post(request))
        return

    def preparing() -> Generator[None, None, Post | InputError]:
        try:
            return (yield from _post(request))
        except InputError as error:
            return error

    def show(post: Post | InputError) -> None:
        if isinstance(post, InputError):
            show_notice(ctx, ctx.say("share.heading"), ctx.explain(post))
        else:
            ctx.push(_PostDialog(request, post))

    wait_for(ctx, preparing(), show)


def _ask_name(ctx: Context, name: str, then: Action, mistake: str = "") -> None:
    def accept(typed: str) -> None:
        try:
            chosen = check_name(typed) or ctx.say("race.default_name")
        except InputError as error:
            _ask_name(ctx, typed, then, ctx.explain(error))
        else:
            Races(ctx.store).choose_name(chosen)
            then()

    message = mistake or ctx.say("race.name_note", limit=MAX_NAME)
    ctx.push(AskText(ctx, ctx.say("race.name"), message, name, accept))


def _own_ghost(mode: GameMode) -> Generator[None, None, Ghost]:
    """The player's best run, once it and the rest of its race have been replayed."""
    ctx, race, best = mode.ctx, mode.race, mode.best()
    race.load()
    run = best.run() if best else race.own.claim.run if race.own else None
    race.enter(run)
    if race.own and race.own.claim.plumage != ctx.settings.plumage:
        Races(ctx.store).supersede()
        race.enter(run)
    yield from race.finishing()
    ticks = race.own.racer.ticks if race.own else best.ticks if best else 0
    if ticks > MAX_TICKS:
        raise InputError("race.too_long", minutes=MAX_MINUTES)
    if not race.own:
        raise InputError("race.no_run")
    return race.own


def _summary(mode: GameMode, own: Ghost, standings: list[Ghost]) -> Generator[None, None, Summary]:
    yield from mode.recall_solution()
    par = Trace(mode.compiled, mode.solution) if mode.solution else standings[0].trace
    yield from par.steps
    medal, _ = mode.medal(own.racer.ticks) or ("", None)
    grades = grade_sections(own.trace, par if par.win else own.trace)
    return Summary(mode.title(), own, "" if medal == "none" else medal, grades, len(standings))


def _post(request: Request) -> Generator[None, None, Post]:
    mode, race_id = request.mode, request.race_id
    ctx, race, page = mode.ctx, mode.race, mode.ctx.host.sharing.url
    own = yield from _own_ghost(mode)
    ghosts = race.standings if request.is_reply else [own]
    summary = yield from _summary(mode, own, ghosts)
    caption, limit = summary.caption(ctx), CHAT_LIMIT
    if request.is_short:
        caption, limit = "", SHORT_CHAT_LIMIT
        ghosts = sorted(ghosts, key=lambda it: it is not own)

    ref = mode.shared_level()._replace(race_id=race_id)
    room = limit - post_size(post_text(ctx, link(page, ""), caption))
    code, count = yield from fitting(ref, [it.racer for it in ghosts], room)
    if request.is_reply:
        Races(ctx.store).reply(race.key, code, mode.title(), own.racer, race_id)
    else:
        Races(ctx.store).start(level_digest(mode.level), code, mode.title(), own.racer, race_id)

    address, sent = link(page, code), ghosts[:count]
    names = [it.label for it in sent] if request.is_reply else [own.claim.name]
    left_out = ghosts[count:] + race.dropped * request.is_reply
    dropped = ctx.say("race.dropped", names=", ".join(it.label for it in left_out))
    if own in left_out:
        dropped = ctx.say("race.dropped_you")
    can_be_shorter = not is_short(ctx, address, caption) and is_short(
        ctx, link(page, encode(ref._replace(racers=(own.racer,))))
    )
    return Post(
        summary,
        address,
        caption,
        [it for it in sent if it is not own],
        contents(ctx, ref, names),
        dropped if left_out else "",
        can_be_shorter,
    )


class _PostDialog(ShareLink):
    def __init__(self, request: Request, post: Post) -> None:
        mode = request.mode
        shorten = partial(open_post, request._replace(is_short=True))
        super().__init__(
            mode.ctx,
            mode.title(),
            post.link,
            post.contents,
            post.caption,
            shorten if post.can_be_shorter else None,
        )
        self._request, self._rivals = request, post.rivals
        self._summary, self._dropped = post.summary, post.dropped

    def body(self) -> Parts:
        ctx, summary = self.ctx, self._summary
        medal = Icon(f"ui.medal.{summary.medal}", scale=2) if summary.medal else None
        squares = Drawing(lambda picture, box: draw_squares(picture, summary.grades, box.x, box.y))
        post = Column(
            Text(summary.title, style.BRIGHT, "center", lines=1),
            Align(Row(medal, Text(summary.time, scale=2), gap=style.MARGIN)),
            Align(squares.sized(*squares_size())),
            Text(words, style.QUIET, "center") if (words := summary.remark(ctx)) else None,
        )
        preview = Panel(post, 4, lambda picture, box: style.rounded(picture, box, style.INK))
        dropped = Text(self._dropped, style.BAD, "center") if self._dropped else None
        name = Button(ctx.say("race.name"), self._rename, detail=summary.ghost.claim.name)
        pictures = Grid(
            Button(ctx.say("race.picture"), lambda: self._show(clip=False)),
            Button(ctx.say("race.clip"), lambda: self._show(clip=True))
            if ctx.host.recorder.records_clips
            else None,
            stretch=True,
        )
        self.width = ShareLink.width if ctx.display.upright else WIDTH_SIDEWAYS
        if ctx.display.upright:
            return [dropped, preview, pictures, name, *super().body()]
        return [
            dropped,
            Row(preview.sized(PREVIEW_WIDTH), Column(pictures.flex(), name.flex()).flex()),
            *super().body(),
        ]

    def introduction(self) -> str:
        return ". ".join(filter(None, (super().introduction(), self._dropped)))

    def report(self) -> dict[str, object]:
        return super().report() | {"message": " ".join(filter(None, (self.message, self._dropped)))}

    def _show(self, clip: bool) -> None:
        compiled = self._request.mode.compiled
        self.ctx.push(Poster(self.ctx, compiled, self._rivals, self._summary, self.text, clip))

    def _rename(self) -> None:
        def reopen() -> None:
            self.ctx.pop()
            open_post(self._request)

        _ask_name(self.ctx, self._summary.ghost.claim.name, reopen)
