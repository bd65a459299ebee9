"""Opens the scene that a route leads to.

Each scene's module is imported when it is first needed, so the title waits for none of the others.
"""

from typing import assert_never

from game.scenes import routes
from game.ui.context import Context

# The routes whose modules are downloaded after the first frame.
IN_EXTRAS = (
    routes.Calendar,
    routes.Ending,
    routes.AskForLink,
    routes.File,
    routes.Backup,
    routes.SaveLevel,
    routes.Share,
    routes.PackLink,
    routes.SharePack,
    routes.ExportPack,
    routes.Editor,
    routes.Lab,
)


def open_route(ctx: Context, route: object) -> None:
    if not isinstance(route, routes.Route):
        raise TypeError(f"{route!r} is not listed in routes.Route.")
    if isinstance(route, IN_EXTRAS):
        from game.ui.extras import with_extras

        with_extras(ctx, lambda: _open(ctx, route))
    else:
        _open(ctx, route)


def _open(ctx: Context, route: routes.Route) -> None:
    """mypy checks that every route has a case, and that its function takes that route."""
    match route:
        case routes.Title():
            from game.scenes.menus.title import open_title

            open_title(ctx, route)
        case routes.WorldMap():
            from game.scenes.menus.world_map import open_map

            open_map(ctx, route)
        case routes.Ending():
            from game.scenes.menus.ending import open_ending

            open_ending(ctx, route)
        case routes.Story():
            from game.scenes.story.scene import open_story

            open_story(ctx, route)
        case routes.OpenPack():
            from game.scenes.menus.more_levels import open_pack

            open_pack(ctx, route)
        case routes.PackAddress():
            from game.scenes.menus.more_levels import open_pack_address

            open_pack_address(ctx, route)
        case routes.MoreLevels():
            from game.scenes.menus.more_levels import open_more_levels

            open_more_levels(ctx, route)
        case routes.Wardrobe():
            from game.scenes.menus.wardrobe import open_wardrobe

            open_wardrobe(ctx, route)
        case routes.PlayInPack():
            from game.scenes.play import open_pack_level

            open_pack_level(ctx, route)
        case routes.Races():
            from game.scenes.menus.races import open_races

            open_races(ctx, route)
        case routes.SettingsMenu():
            from game.scenes.menus.settings import open_settings

            open_settings(ctx, route)
        case routes.MapPad():
            from game.scenes.menus.remap import offer_mapping

            offer_mapping(ctx, route)
        case routes.AskForLink():
            from game.scenes.opening import ask_for_link

            ask_for_link(ctx, route)
        case routes.Address():
            from game.scenes.opening import open_address

            open_address(ctx, route)
        case routes.File():
            from game.scenes.opening import open_file

            open_file(ctx, route)
        case routes.Share():
            from game.scenes.share.links import open_share

            open_share(ctx, route)
        case routes.PackLink():
            from game.scenes.share.packs import open_pack_link

            open_pack_link(ctx, route)
        case routes.SharePack():
            from game.scenes.share.packs import share_pack

            share_pack(ctx, route)
        case routes.ExportPack():
            from game.scenes.share.export import export_pack

            export_pack(ctx, route)
        case routes.SaveLevel():
            from game.scenes.share.files import save_level

            save_level(ctx, route)
        case routes.Backup():
            from game.scenes.share.backup import open_backup

            open_backup(ctx, route)
        case routes.Break():
            from game.scenes.breaks import protect_progress

            protect_progress(ctx, route)
        case routes.Play():
            from game.scenes.play import open_play

            open_play(ctx, route)
        case routes.Calendar():
            from game.scenes.daily import open_calendar

            open_calendar(ctx, route)
        case routes.Editor():
            from game.scenes.editor import open_editor

            open_editor(ctx, route)
        case routes.Lab():
            from game.scenes.lab import open_lab

            open_lab(ctx, route)
        case _:
            assert_never(route)
