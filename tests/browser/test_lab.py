from game.levels.files.level_file import parse_level


def enter_lab(game):
    game.open()
    game.choose("More", "Physics lab")
    return game.wait_for_scene("lab")


def test_the_lab_is_tuned_played_rewound_and_saved(new_game):
    game = new_game(viewport={"width": 1366, "height": 635})
    floor = enter_lab(game)["y"]
    game.choose("Type: Gravity")
    game.page.get_by_role("textbox").fill("777")
    game.press("Enter")
    game.wait_for_scene("lab")
    with game.holding("Space"):
        game.wait_until(f"state.y < {floor - 20}")
    game.press("KeyP")
    tick = game.state()["tick"]
    game.press("Comma")
    assert game.state()["tick"] < tick

    for tab in ("Rules", "Tiles", "States", "Plot", "Frames", "Keep"):
        game.choose(tab)
        assert game.state()["page"] == tab.lower()
    with game.page.expect_download() as download:
        game.choose("Save level file")
    assert parse_level(download.value.path().read_text("utf-8")).tweaks == (("gravity", 777),)
    game.reload()
    assert game.wait_for_scene("lab")["values"]["gravity"] == 777


def test_the_lab_works_by_touch_alone_on_an_upright_phone(new_game):
    game = new_game(has_touch=True, viewport={"width": 375, "height": 553}, device_scale_factor=2)
    start = enter_lab(game)
    dial = game.targets()["Jump speed"]
    game.tap(dial["x"] + dial["width"] * 0.8, dial["y"] + dial["height"] * 0.75)  # on its track
    assert game.state()["values"]["jump_velocity"] > start["values"]["jump_velocity"]
    game.touch({0: game.target("right")})
    game.wait_until(f"state.x > {start['x'] + 10}")
    game.touch({})
    game.choose("Back")
    game.wait_for_scene("title")
