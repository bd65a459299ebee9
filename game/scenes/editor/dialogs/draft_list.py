"""The list of drafts, and what can be done to each."""

import time
from functools import partial

from game.scenes.editor.dialogs.deletion import delete_draft, deletion_question
from game.scenes.editor.dialogs.fields import ask_for_line
from game.scenes.editor.dialogs.library import NewDraft, show_draft
from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.model.words import size_of, title_of
from game.scenes.editor.view.miniature import miniature
from game.store.drafts import Draft
from game.ui import style
from game.ui.buttons import Button, Card
from game.ui.dialogs import Dialog, Parts, closing, confirm, menu
from game.ui.labels import Drawing, Text
from game.ui.layout import Align, Column, Grid, Row
from game.ui.widget import Widget
from game.view.draw import Box, DrawList, Stamp
from game.view.stamps import StampCache

THUMBNAIL = (64, 32)
CARD_WIDTH = 200
KEPT_THUMBNAILS = 40


class DraftList(Dialog):
    name = "drafts"
    width = 450

    def __init__(self, session: EditorSession) -> None:
        super().__init__(session.ctx, session.ctx.say("editor.drafts"))
        self._session, self._drafts = session, session.drafts
        self._listed: list[Draft] = []
        self._thumbnails = StampCache[Stamp](KEPT_THUMBNAILS)

    def show(self) -> None:
        self._read()
        super().show()

    def body(self) -> Parts:
        return [Grid(*map(self._card, self._listed), cell=CARD_WIDTH)]

    def actions(self) -> Parts:
        ctx = self.ctx
        return [Button(ctx.say("editor.new"), lambda: ctx.push(NewDraft(self._session)))]

    def _read(self) -> None:
        """Never cached, since another dialog or tab may have changed the draft."""
        self._session.catch_up()
        self._listed = self._drafts.all()
        self.page.refresh()

    def _is_open(self, key: str) -> bool:
        return key == self._session.draft.stored.key

    def _card(self, draft: Draft) -> Widget:
        ctx, title = self.ctx, title_of(self.ctx, draft.content)
        facts = [size_of(draft.content), *[ctx.say("editor.current")] * self._is_open(draft.key)]
        edited = time.strftime("%Y-%m-%d %H:%M", time.localtime(draft.edited))
        when = Text(edited, style.QUIET)
        if not draft.saved:
            when = Text(ctx.say("editor.not_saved"), style.BAD)
        words = Column(
            Text(title, style.BRIGHT, lines=1), Text(" · ".join(facts), style.QUIET), when, gap=0
        )
        thumbnail = Align(Drawing(partial(self._draw_thumbnail, draft)).sized(*THUMBNAIL))
        content = Row(thumbnail, words.sized(0).flex(), gap=style.MARGIN)
        return Card(title, partial(self._offer, draft), content, padding=4).keyed(draft.key)

    def _draw_thumbnail(self, draft: Draft, picture: DrawList, box: Box) -> None:
        look = self.ctx.catalog.campaign.look
        make = partial(miniature, draft.content, look, box.width, box.height)
        picture.stamp(self._thumbnails.get((draft.key, box[2:]), make, draft.content), box.x, box.y)

    def _offer(self, draft: Draft) -> None:
        ctx, key, say = self.ctx, draft.key, self.ctx.say
        title = title_of(ctx, draft.content)

        def rename(typed: str) -> None:
            self._drafts.rename(key, typed or say("editor.untitled"))
            ctx.pop()

        def duplicate() -> None:
            self._drafts.duplicate(key)
            ctx.pop()

        def ask_to_delete() -> None:
            question = deletion_question(self._session, draft)
            delete = closing(ctx, partial(self._delete, key))
            confirm(ctx, say("editor.delete_draft"), question, say("editor.delete"), delete)

        def choices() -> Parts:
            ask_title = partial(ask_for_line, ctx, say("editor.title"), draft.content.title, rename)
            return [
                menu(
                    Button(say("editor.open"), partial(self._open, key), tone=style.PRIMARY),
                    Button(say("editor.rename"), ask_title),
                    Button(say("editor.duplicate"), duplicate),
                    Button(say("editor.delete"), ask_to_delete),
                )
            ]

        ctx.push(Dialog(ctx, title, body=choices))

    def _open(self, key: str) -> None:
        newest = self._drafts.open(key)
        if self._is_open(key):
            self._session.return_to_grid()
        elif newest:
            show_draft(self._session, newest)
        else:
            self.ctx.pop()
            self.ctx.toast(self.ctx.say("editor.gone"))

    def _delete(self, key: str) -> None:
        delete_draft(self._session, key, after_undo=self._read)
        self._read()
