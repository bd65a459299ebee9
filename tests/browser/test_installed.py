"""Ledgeling as a wheel, installed outside the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from typing import NamedTuple

import pytest

from game.assets import PROJECT
from game.tools import bundle
from tests.browser.driver import serve_folder
from tests.browser.test_bundle import copy_of_project, everything
from tests.browser.test_export import Itch, framed
from tests.examples.own_rules import COMMANDS, make_the_edits

# Holds the buttons of the open level's stored win, at three times the speed.
STEER = """
from game.app import App
from game.input.controls import Controls

def frame(app, now, frame=App.frame):
    global ctx
    ctx = app.ctx
    frame(app, 3 * now)

def buttons_for(controls, world):
    return sum(ctx.stack.top.mode.solution.inputs[world.tick :][:1])

App.frame, Controls.buttons_for = frame, buttons_for
"""


class Installed(NamedTuple):
    folder: object
    files: dict  # as they were when it was installed

    @property
    def env(self):
        return os.environ | {"PYTHONPATH": str(self.folder)}

    def command(self, *arguments):
        return [shutil.which("ledgeling", path=self.folder / "bin"), *arguments]

    def run(self, *arguments, cwd):
        run(*self.command(*arguments), cwd=cwd, env=self.env)


def run(*command, **options):
    subprocess.run(command, check=True, timeout=300, **options)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    project, target = copy_of_project(folder), folder / "installed"
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init", "--quiet"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        run(*git, *step, cwd=project, stdout=subprocess.DEVNULL)
    pip, alone = [sys.executable, "-m", "pip", "--quiet"], ["--no-deps", "--no-index"]
    run(*pip, "wheel", *alone, "--no-build-isolation", f"git+{project.as_uri()}", cwd=folder)
    run(*pip, "install", *alone, "--target", target, *folder.glob("*.whl"))
    return Installed(target, everything(target))


def test_it_builds_the_same_bytes_serves_and_leaves_itself_alone(
    installed, built, tmp_path, new_game
):
    options = {"cwd": tmp_path, "env": installed.env, "text": True}
    where = [sys.executable, "-c", "import game.assets; print(game.assets.PROJECT)"]
    assert str(installed.folder) in subprocess.check_output(where, **options)
    installed.run("build", cwd=tmp_path)
    assert everything(tmp_path / "dist") == everything(built.parent)

    command = installed.command("--no-open", "--port", "0")
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as play:
        try:
            new_game(play.stdout.readline().strip()).open("play=1-1").wait_for_scene("play")
        finally:
            play.terminate()
    assert everything(installed.folder) == installed.files


def play_to_the_ending(new_game, folder, levels):
    with zipfile.ZipFile(folder / "dist" / bundle.ITCH_ZIP) as archive:
        archive.extractall(folder / "host")
    with serve_folder(folder / "host", Itch) as host:
        player, _ = framed(new_game, host, folder / "outer", "localhost")
        player.python(STEER)
        for button in ("Play", *["Next level"] * (levels - 1)):
            player.choose(button).wait_until("state.scene !== 'title' && !state.outcome")
            if player.state()["scene"] == "dialog":  # with the pack's opening words
                player.hesitate()
                player.choose("Start")
            assert player.wait_for_scene("results")["deaths"] == 0
            player.hesitate()
        player.choose("Finish").wait_for_scene("ending")


def test_the_tutorials_game_builds_and_plays_to_its_ending_in_a_frame(
    installed, tmp_path, new_game
):
    installed.run(*COMMANDS["new"], cwd=tmp_path)
    make_the_edits(tmp_path)
    installed.run(*COMMANDS["build"], cwd=tmp_path)
    assert (tmp_path / "dist" / "web" / "cover.png").is_file()
    play_to_the_ending(new_game, tmp_path, levels=3)


def test_moon_robot_builds_and_plays_to_its_ending_in_a_frame(installed, tmp_path, new_game):
    shutil.copytree(PROJECT / "examples" / "moon_robot", tmp_path / "moon")
    installed.run("build", "--pack", "moon/main.py", cwd=tmp_path)
    play_to_the_ending(new_game, tmp_path, levels=4)
