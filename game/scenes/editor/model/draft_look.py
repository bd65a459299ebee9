"""Which look a draft is edited in."""

from game.look.look import NO_LOOK, Look
from game.store.documents import Store
from game.store.pack_drafts import PackDrafts


class DraftLook:
    """That of a pack which holds the draft, or else of the pack that it was just taken from."""

    def __init__(self, store: Store, first_key: str, first_look: Look) -> None:
        self._packs, self._taken = PackDrafts(store), {first_key: first_look}
        self._known: dict[str, Look] = {}  # it is asked for in every frame

    def of(self, key: str) -> Look:
        if key not in self._known:
            pack, taken = self._packs.home_of(key), self._taken.get(key, NO_LOOK)
            self._known[key] = pack.look if pack and pack.look != NO_LOOK else taken
        return self._known[key]

    def forget(self) -> None:
        """Call this when the packs may have changed."""
        self._known.clear()
