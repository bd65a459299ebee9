from game.levels.file import parse_level


def middle(game, label):
    x, y, width, height = game.state()["items"][label]
    return x + width // 2, y + height // 2


def enter_lab(game, press):
    game.open()
    press(*middle(game, "Physics lab"))
    return game.wait_for_scene("lab")


def test_the_lab_is_tuned_played_rewound_and_saved(game):
    floor = enter_lab(game, game.click)["y"]
    game.press("Escape", "ArrowLeft", "ArrowLeft", "Escape")
    with game.holding("Space"):
        game.wait_until(f"state.y < {floor - 20}")
    game.press("KeyP")
    tick = game.state()["tick"]
    game.press("Comma")
    assert game.state()["tick"] < tick

    for tab in ("Rules", "Tiles", "States", "Plot", "Frames", "Keep"):
        game.click(*middle(game, tab))
        assert game.state()["page"] == tab.lower()
    with game.page.expect_download() as download:
        game.click(*middle(game, "Save level file"))
    tweaks = dict(parse_level(download.value.path().read_text("utf-8")).tweaks)
    assert tweaks == {"gravity": game.state()["values"]["gravity"]}
    assert tweaks["gravity"] < 900


def test_the_lab_works_by_touch_alone(new_game):
    game = new_game(has_touch=True, viewport={"width": 844, "height": 390}, device_scale_factor=3)
    start = enter_lab(game, game.tap)
    game.tap(*middle(game, "Walk speed"))
    assert game.state()["values"]["walk_speed"] != start["values"]["walk_speed"]
    game.touch({0: game.state()["touch"]["right"][:2]}, on_stage=False)
    game.wait_until(f"state.x > {start['x'] + 10}")
    game.touch({})
    game.tap(*middle(game, "Leave"))
    game.wait_for_scene("title")
