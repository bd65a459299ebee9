"""A folder, link, pack file or backup never runs code. Only naming its Python file does."""

import ast

import pytest

from game.assets import PROJECT
from game.store.backup import export_backup, import_backup, read_backup
from game.store.documents import Store
from game.store.packs import Packs
from game.tools import bundle, server
from game.tools.commands import desktop
from game.tools.commands.pack_folder import find_folder
from tests.store.storage import Storage
from tests.tools.running import ledgeling, output
from tests.user_code.games import touching, write_game

PLAIN_LEVEL = "map = '''\n......\n.P..F.\n######\n'''\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A game whose every module leaves a mark, in the working folder and on Python's path."""
    marking = f"open({str(tmp_path / 'ran')!r}, 'w').close()"
    lures = dict.fromkeys(("mud", "pack", "__init__", "__main__"), marking)
    write_game(tmp_path / "theirs", touching("pass", before=marking), **lures)
    monkeypatch.chdir(tmp_path / "theirs")
    monkeypatch.syspath_prepend(tmp_path / "theirs")
    return tmp_path / "theirs"


def has_run(folder):
    return (folder.parent / "ran").exists()


def test_naming_the_file_runs_it(folder):
    output("check", "main.py")
    assert has_run(folder)


@pytest.mark.parametrize("needs_its_code", [True, False])
@pytest.mark.parametrize("command", ["play", "desktop", "check", "share", "build --pack", "solve"])
def test_no_command_runs_what_a_folder_or_its_files_hold(
    folder, monkeypatch, command, needs_its_code
):
    for module, slow in ((server, "play"), (desktop, "open_window"), (bundle, "build")):
        monkeypatch.setattr(module, slow, lambda *_, **__: None)
    if not needs_its_code:
        (folder / "1.toml").write_text(PLAIN_LEVEL)
    for argument in (folder, ".", "pack.toml", "1.toml"):
        ledgeling(*command.split(), argument)
    assert not has_run(folder)


def test_a_folder_says_how_to_run_its_code(folder):
    status, _, err = ledgeling("check", folder)
    assert (status, f"name {folder / 'main.py'}" in err, "'mud'" in err) == (2, True, True)


@pytest.mark.parametrize("line", ['levels = ["main.py"]', 'levels = ["1.toml"]\nlook = "main.py"'])
def test_a_pack_toml_cannot_name_code(folder, line):
    (folder / "1.toml").write_text(PLAIN_LEVEL)
    (folder / "pack.toml").write_text(f'title = "Lure"\n{line}\n')
    assert ledgeling("share", folder).status == 2
    assert not has_run(folder)


def test_a_games_links_and_pack_file_name_its_pieces_and_hold_none_of_its_code(folder):
    links = output("share", "main.py"), output("share", "1.toml", "--game", "main.py")
    (folder.parent / "ran").unlink()
    (folder / "theirs.pack.txt").write_text(links[0])
    for argument in (*links, "theirs.pack.txt", f"https://example.org/main.py#{links[1]}"):
        status, _, err = ledgeling("check", argument.strip())
        assert (status, "another game" in err) == (2, True)
    assert not has_run(folder)


def test_a_backup_keeps_a_games_levels_and_words_as_data(folder):
    title = "open('../ran', 'w')"
    (folder / "pack.toml").write_text(f'title = "{title}"\nlevels = ["1.toml"]\n')
    theirs = find_folder("main.py")
    store = Store(Storage(), print, theirs.registry)
    Packs(store).keep(theirs.pack())
    (folder.parent / "ran").unlink()

    ours = Store(Storage(), print)
    assert import_backup(ours, read_backup(export_backup(store, {})))
    assert [pack.title for pack in Packs(ours).opened()] == [title]
    assert not has_run(folder)


def test_nothing_that_reads_a_players_data_can_run_any():
    running = {"exec", "eval", "compile", "__import__"}
    loading = ("pickle", "marshal", "runpy", "game.user_code.loader")
    readers = ("levels", "look", "store", "scenes", "ui", "view", "sim", "export", "tools/tiled")
    files = [file for it in readers for file in (PROJECT / "game" / it).rglob("*.py")]
    assert len(files) > 100
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            assert not (isinstance(node, ast.Name) and node.id in running), file
            if isinstance(node, ast.Call) and "import_module" in ast.unparse(node.func):
                assert ast.unparse(node.args[0]).startswith(("'game.", "f'game.")), file
            if isinstance(node, ast.Import | ast.ImportFrom):
                assert not any(name in ast.unparse(node) for name in loading), file
