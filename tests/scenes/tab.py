"""The history of a browser's tab, with Chromium's rule for entries that no press asked for."""

from game.hosts.host import Address, Key, Pointer


class Tab:
    """Each move gives the events that the page would hear."""

    def __init__(self, entries=None, index=0, framed=False):
        self.entries, self.index, self.framed = entries or [Address("")], index, framed
        self.has_left = False  # for the site before the game
        self._pressed = False  # since the last move
        self._skipped = False  # whether Back passes over all the game's entries

    def load(self):
        entry = self.entries[self.index]
        return [entry] if any(entry) else []

    def reloaded(self):
        return Tab([*self.entries], self.index, self.framed)

    def hear(self, events):
        for event in events:
            is_key = isinstance(event, Key) and event.down and event.code != "Escape"
            if is_key or (isinstance(event, Pointer) and event.phase == "up"):
                self._pressed, self._skipped = True, False

    def write(self, fragment, mark, push):
        if not push:
            self.entries[self.index] = Address(fragment, mark)
        elif not self.framed:
            self._add(Address(fragment, mark))
            self._skipped |= not self._pressed
        return not (push and self.framed)

    def type_address(self, fragment):
        self._add(Address(fragment))
        return Address(fragment)

    def move(self, steps):
        self.has_left |= self.index + steps < 0
        if not 0 <= self.index + steps < len(self.entries):
            return []
        self.index, self._pressed = self.index + steps, False
        return [self.entries[self.index]]

    def press_back(self, steps):
        return self.move(-self.index - 1 if self._skipped and steps > 0 else -steps)

    def _add(self, entry):
        self.index += 1
        self.entries[self.index :] = [entry]
