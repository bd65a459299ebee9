"""The list of the maker's packs."""

from functools import partial

from game.scenes.editor.model.session import EditorSession
from game.scenes.editor.packs.pack_editor import PackEditor
from game.store.author import last_author
from game.store.pack_drafts import PackDraft, PackDrafts
from game.ui import style
from game.ui.buttons import Button, Card
from game.ui.context import Context
from game.ui.dialogs import Dialog, Parts
from game.ui.labels import Text
from game.ui.layout import Row
from game.ui.widget import Widget


def new_pack(ctx: Context) -> PackDraft:
    return PackDrafts(ctx.store).create(ctx.say("making.first_title"), last_author(ctx.store))


class PackList(Dialog):
    name = "pack-list"
    width = 300

    def __init__(self, session: EditorSession) -> None:
        ctx = session.ctx
        super().__init__(ctx, ctx.say("making.heading"), ctx.say("making.about"))
        self._session, self._packs = session, PackDrafts(ctx.store)

    def watch(self) -> object:
        return self.ctx.current_toast  # whose Undo may bring a pack back

    def body(self) -> Parts:
        drafts = {draft.key for draft in self._session.drafts.all()}
        return [self._card(pack, len(drafts & {*pack.drafts})) for pack in self._packs.all()]

    def actions(self) -> Parts:
        return [Button(self.ctx.say("making.new"), self._begin, tone=style.PRIMARY)]

    def _card(self, pack: PackDraft, levels: int) -> Widget:
        count = Text(self.ctx.say("making.count", count=levels), style.TEXT)
        if not self._packs.is_saved(pack):
            count = Text(self.ctx.say("editor.not_saved"), style.BAD)
        face = Row(Text(pack.title, style.BRIGHT, lines=1).sized(0).flex(), count, gap=5)
        return Card(pack.title, partial(self._edit, pack), face).keyed(pack.key)

    def _begin(self) -> None:
        self._edit(new_pack(self.ctx))

    def _edit(self, pack: PackDraft) -> None:
        self.ctx.push(PackEditor(self._session, pack))
