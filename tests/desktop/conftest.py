import pygame
import pytest

from game.hosts.pygame_host import PygameHost
from tests.desktop.driving import heard


@pytest.fixture
def host(tmp_path, monkeypatch):
    """A host with its own folders, whose first events have been taken."""
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path / "Downloads")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    host = PygameHost()
    heard(host)
    yield host
    pygame.display.quit()
    pygame.mixer.quit()
