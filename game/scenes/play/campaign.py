"""Playing the campaign."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.levels.campaign import NAMES, campaign_level, medal_for, medal_ticks, stored_runs
from game.scenes.menus.ending import Ending
from game.scenes.play.mode import GameMode
from game.scenes.play.play import Play
from game.sim.run import Run
from game.store.records import Record
from game.ui.items import Button, Item

if TYPE_CHECKING:
    from game.app import App


def play_campaign(app: App, name: str, rival: Run | None = None) -> None:
    app.go(Play(CampaignMode(app, name, rival)))


class CampaignMode(GameMode):
    def __init__(self, app: App, name: str, rival: Run | None) -> None:
        super().__init__(app, campaign_level(name), rival)
        self.source = self.record_name = name
        self.solution = Run(stored_runs(name).win)

    def title(self) -> str:
        return f"{self.source}  {self.app.say(f'campaign.{self.source}')}"

    def medal(self, ticks: int) -> tuple[str, int | None]:
        missed = [most for most in medal_ticks(self.source).values() if most < ticks]
        return medal_for(self.source, ticks), max(missed, default=None)

    def onward_items(self) -> list[Item]:
        return [Button("results.home" if self.source == NAMES[-1] else "results.next", self._go_on)]

    def side_items(self) -> list[Item]:
        return [Button("pause.skip", self._skip)]

    def exit_item(self) -> Item:
        from game.scenes.menus.world_map import WorldMap

        return Button("title.map", lambda: self.app.go(WorldMap(self.app, self.source)))

    def _skip(self) -> None:
        self.app.records.add(self.source, Record(assisted=True))
        self._go_on()

    def _go_on(self) -> None:
        if self.source == NAMES[-1]:
            self.app.go(Ending(self.app))
        else:
            play_campaign(self.app, NAMES[NAMES.index(self.source) + 1])
