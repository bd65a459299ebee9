"""The pack that is being put together. Every change is saved at once."""

from typing import Any, NamedTuple

from game.levels.files.piece_names import MissingPieceError
from game.levels.packs.folder import (
    PackFile,
    WorldFile,
    as_edition,
    fingerprint,
    make_pack,
    numbered_name,
)
from game.levels.packs.limits import MAX_LEVELS
from game.levels.packs.look_checks import clean_words
from game.levels.packs.look_document import palette_of
from game.levels.packs.pack import Pack
from game.look.cells import MAX_COLOURS
from game.look.look import Look, Picture
from game.scenes.editor.model.words import title_of
from game.sim.run import Run
from game.store.drafts import Draft, Drafts
from game.store.pack_drafts import PackDraft, PackDrafts
from game.strings import InputError
from game.ui.context import Context


class Member(NamedTuple):
    draft: Draft
    title: str
    clear: Run | None


class OpenPack:
    def __init__(self, ctx: Context, stored: PackDraft) -> None:
        self._ctx, self._drafts, self._packs = ctx, Drafts(ctx.store), PackDrafts(ctx.store)
        self.stored = stored
        self.members: list[Member] = []

    @property
    def keys(self) -> list[str]:
        return [member.draft.key for member in self.members]

    @property
    def is_saved(self) -> bool:
        return self._packs.is_saved(self.stored)

    def catch_up(self) -> None:
        """Play, or another tab, may have changed it or its drafts."""
        self.stored = self._newest()
        self.members = list(filter(None, map(self._member, self.stored.drafts)))

    def change(self, **fields: Any) -> None:
        self.stored = self._newest()._replace(**fields)
        self._packs.save(self.stored)
        known = {member.draft.key: member for member in self.members}
        self.members = list(
            filter(None, (known.get(it) or self._member(it) for it in self.stored.drafts))
        )

    def newest_look(self) -> Look:
        return self._newest().look

    def earlier_pictures(self) -> tuple[Picture, ...]:
        return self._newest().earlier

    def change_look(self, look: Look) -> None:
        """InputError if its pictures, which may be from several sheets, have too many colours."""
        if (total := len(palette_of(look.pictures)) - 1) > MAX_COLOURS:
            raise InputError("making.look.colours", total=total, limit=MAX_COLOURS)
        self.change(look=look, earlier=self._newest().with_look(look).earlier)

    def change_word(self, noun: str, word: str) -> None:
        look = self.newest_look()
        self.change(look=look._replace(words=clean_words(dict(look.words) | {noun: word})))

    def toggle(self, key: str) -> None:
        others = tuple(it for it in self._newest_keys() if it != key)
        self.change(drafts=others if key in self.keys else (*others, key)[:MAX_LEVELS])

    def move(self, key: str, by: int) -> None:
        keys = self._newest_keys()
        if key in keys:
            place = keys.index(key)
            keys.insert(max(0, place + by), keys.pop(place))
        self.change(drafts=tuple(keys))

    def finished(self) -> Pack:
        """Once every level has a clear. If it has changed, it is a new edition.

        InputError if it is past a limit, or one of its drafts needs pieces that this game lacks.
        """
        for key, draft in self._drafts.foreign().items():
            if key in self.stored.drafts:
                raise MissingPieceError(draft.missing)
        clears = {
            numbered_name(number): (draft.content.level(), clear)
            for number, (draft, _, clear) in enumerate(self.members, 1)
            if clear
        }
        stored = self.stored
        worlds = (WorldFile(stored.title, "", tuple(clears)),)
        file = PackFile(stored.title, stored.author, worlds, stored.opening, stored.closing)
        file = file._replace(address=stored.address, words=stored.look.words)
        pack = make_pack(file, clears, stored.look.pictures)
        content = fingerprint(pack)
        self.change(edition=self._packs.edition_for(stored, content), fingerprint=content)
        return as_edition(pack, stored.id, self.stored.edition)

    def _newest(self) -> PackDraft:
        return self._packs.get(self.stored.key) or self.stored

    def _newest_keys(self) -> list[str]:
        """With what another tab has added, and without drafts that were deleted."""
        known = [*self.keys, *self._drafts.foreign()]
        return [key for key in self._newest().drafts if key in known or self._drafts.get(key)]

    def _member(self, key: str) -> Member | None:
        draft = self._drafts.get(key)
        if draft is None:
            return None
        best = self._drafts.best_clear(draft)
        return Member(draft, title_of(self._ctx, draft.content), best and best.run())
