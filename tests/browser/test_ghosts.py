"""Racing the game's own ghosts, which a browser downloads late or makes itself."""

PHONE = {"viewport": {"width": 320, "height": 454}, "device_scale_factor": 2, "has_touch": True}
TIME_LIMIT_TICKS = 90 * 60


def hop_to_the_flag(game):
    """The first level can be cleared by holding right and tapping jump."""
    right, jump = game.target("right"), game.target("jump")
    while (state := game.state())["scene"] == "play":
        assert state["tick"] < TIME_LIMIT_TICKS
        for fingers, frames in (({0: right, 1: jump}, 14), ({0: right}, 1)):
            game.touch(fingers)
            game.frames(frames)
    game.touch({})
    game.hesitate()


def test_a_thumb_clears_a_level_before_its_ghosts_arrive_and_then_races_one(new_game):
    game, held_back = new_game(**PHONE), []
    game.page.route("**/extras.tar.gz", lambda route: held_back.append(route))
    game.open("play=1-1").choose("Start")
    hop_to_the_flag(game)
    before = game.targets()
    offer = next(name for name in before if name.startswith("Race"))
    # The page may just have given up on the request that is held, so its next must pass too.
    game.page.route("**/extras.tar.gz", lambda route: route.continue_())
    held_back.pop().continue_()
    assert game.wait_for_extras().targets() == before
    game.choose(offer).wait_until("state.scene === 'play' && state.ghosts.length === 1")
    hop_to_the_flag(game)
    assert " s" in game.state()["message"]
    game.page.go_back()
    game.wait_for_scene("map")
    game.hesitate()
    game.choose("Race a ghost", "Race bronze ghost").wait_until("state.ghosts?.[0] === 'Bronze'")


def test_a_daily_levels_gold_ghost_is_made_in_the_browser(game):
    game.open("daily=2027-01-04").wait_for_scene("play")
    game.choose("Pause", "Race a ghost", "Race gold ghost")
    game.wait_until("state.ghosts?.[0] === 'Gold'")
