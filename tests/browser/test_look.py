"""A look that is added and exported on a phone, with nothing but the browser."""

from PIL import Image

from game.look.layout import PLACES
from tests.browser.driver import serve_folder
from tests.browser.test_editor import open_editor
from tests.browser.test_export import save_zip, type_in, walk_to_the_flag
from tests.pack_looks import COLOURS, MOON

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}


def shows(image, cell):
    """Whether it has the first three of the cell's colours."""
    seen = {bytes(colour).hex() for _, colour in image.convert("RGB").getcolors(1 << 24)}
    return seen >= set(list(COLOURS[cell].values())[:3])


def test_a_look_is_drawn_opened_exported_and_played(new_game, tmp_path):
    maker = open_editor(new_game(**PHONE).open())
    maker.choose("Menu", "Your own look", "New pack")
    with maker.page.expect_download() as download:
        maker.choose("Save the template")
    sheet = Image.open(download.value.path())
    for name, width, height, pixels in MOON.pictures:
        sheet.alpha_composite(Image.frombytes("RGBA", (width, height), pixels), PLACES[name])
    sheet.convert("RGB").save(tmp_path / "moon.png")
    with maker.picking(tmp_path / "moon.png"):
        maker.choose("Open a PNG")
    maker.wait_until("state.scene === 'pack-look' && state.pictures.length === 3")
    type_in(maker.choose("Name things"), "The hero (bird)", "robot")
    walk_to_the_flag(maker.choose("Done", "Back", "Share", "Play"))
    save_zip(maker.choose("Export as a game", "OK", "OK"), own := tmp_path / "own")
    maker.page.close()
    assert all(shows(Image.open(own / name), "hero") for name in ("cover.png", "icon.png"))

    with serve_folder(own) as url:
        player = new_game(url, **PHONE)
        player.page.route("**/extras.*", lambda route: route.abort())  # its start needs none
        player.open().wait_for_scene("title")
        player.hesitate()
        assert shows(player.screenshot(), "hero")
        player.page.unroute("**/extras.*")
        player.choose("Play").wait_for_scene("play")
        player.choose("Skip").hesitate()
        assert shows(picture := player.screenshot(), "hero") and shows(picture, "ground")
        walk_to_the_flag(player)
        player.choose("Finish").wait_for_scene("ending")
