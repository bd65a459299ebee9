import errno
from pathlib import Path

import pytest

from game.hosts.host import StorageError
from game.hosts.pygame_host import PygameHost


def test_what_is_stored_is_there_in_the_next_run(host):
    assert (host.storage.load("save"), host.storage.stored_keys()) == (None, [])
    host.storage.store("save", "old")
    host.storage.store("save", "小鸟\r\n")
    host.storage.store("draft-1", "")
    later = PygameHost()
    assert (later.storage.load("save"), later.storage.stored_keys()) == (
        "小鸟\r\n",
        ["draft-1", "save"],
    )
    later.storage.store("save", None)
    assert (host.storage.load("save"), host.storage.stored_keys()) == (None, ["draft-1"])


def test_a_full_disk_leaves_the_old_save_and_no_litter(host, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    host.storage.store("save", "old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(StorageError, match="No space"):
        host.storage.store("save", "new")
    assert host.storage.load("save") == "old"
    assert [file.name for file in (tmp_path / "data").iterdir()] == ["save.txt"]


def test_a_data_folder_that_cannot_be_made_is_a_storage_error(host, tmp_path):
    (tmp_path / "data").write_text("in the way")
    with pytest.raises(StorageError):
        host.storage.store("save", "new")


def test_a_damaged_save_can_be_set_aside_byte_for_byte(host, tmp_path):
    host.storage.store("save", "")
    (tmp_path / "data" / "save.txt").write_bytes(b"{\xff\x00\x80")
    host.storage.store("kept", host.storage.load("save"))
    assert (tmp_path / "data" / "kept.txt").read_bytes() == b"{\xff\x00\x80"


def test_a_save_from_notepad_reads_clean(host):
    host.storage.store("save", "\ufeff{}")
    assert host.storage.load("save") == "{}"


def test_a_key_cannot_name_another_folder(host):
    with pytest.raises(StorageError, match="not a storage key"):
        host.storage.store("../save", "")


def test_a_saved_file_never_replaces_another(host):
    files = [Path(host.files.save("hop.toml", text)) for text in "abc"]
    assert [file.name for file in files] == ["hop.toml", "hop (2).toml", "hop (3).toml"]
    assert [file.read_text() for file in files] == list("abc")


def test_any_title_makes_a_file_inside_downloads(host, tmp_path):
    assert (
        Path(host.files.save("../up: 鸟?.toml", "")) == tmp_path / "Downloads" / "..-up- 鸟-.toml"
    )
