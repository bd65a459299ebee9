"""`ledgeling share`. As in the game, sharing a level takes a clear."""

from argparse import Namespace

from game.levels.jobs import finish
from game.levels.links.link import CHAT_LIMIT, SHORT_CHAT_LIMIT, fitting, link
from game.levels.links.pack_link import encoding
from game.levels.packs.pack import Pack
from game.levels.reference import LevelRef
from game.levels.runs.racers import Racer, check_name, labels, new_race_id, share_a_racer, standings
from game.levels.runs.runs_file import Script
from game.physics.units import TILE
from game.sim.pieces import BUILT_IN
from game.sim.run import Run, final_world
from game.strings import say
from game.tools.commands import DONE, FAILED
from game.tools.commands.game_file import game_for
from game.tools.commands.pack_folder import publish_pack
from game.tools.commands.proof import prove, replayed_standings, winning_run
from game.tools.commands.sources import Loaded, read_inputs, resolve
from game.tools.messages import CommandError, UnprovenError, print_message


def run(options: Namespace) -> int:
    base = checked_base(options.base)
    name = check_name(options.name or "")
    if options.name is not None and not name:
        raise CommandError("--name is empty.")
    game = game_for(options.level, options.game)
    registry = game.load() if game else BUILT_IN
    found = publish_pack(options.level, registry=registry)
    if isinstance(found, Pack):
        if options.inputs is not None or name:
            raise CommandError(
                "--inputs and --name are for one level. In a pack, a run goes in NAME.runs."
            )
        return _print(link(base, finish(encoding(found, registry))))
    script = None if options.inputs is None else read_inputs(options.inputs, options.revision)
    try:
        return _print(level_link(options.level, found, script, base, name))
    except UnprovenError as error:
        print_message(f"{error} To share it, give a run that wins with --inputs.")
        return FAILED


def checked_base(base: str) -> str:
    base = base.strip()
    if base and not base.lower().startswith(("https://", "http://")):
        raise CommandError(
            f"--base must be a web address that starts with https://, not {base!r:.100}."
        )
    return base


def level_link(argument: str, found: LevelRef, script: Script | None, base: str, name: str) -> str:
    """With the runs that `found` has, and with `script` as the clear of the racer `name`."""
    loaded, name = resolve(argument, found), check_name(name)
    racers = replayed = replayed_standings(loaded)
    if script is not None:
        clear = Racer(_clear_by(loaded, script), name)
        racers = standings([*(it for it in racers if name or it.name), clear])
    elif any(racer.name for racer in racers):
        if name:
            raise CommandError(f"To join this race, give {name}'s run with --inputs.")
    elif (proof := prove(loaded)).run:
        racers = [Racer(proof.run, name)]
    else:
        raise UnprovenError(f"{loaded.name}: {proof.verdict}.")
    # A released link has no race ID, and its replies find it by a racer that they share.
    is_reply = found.race_id or share_a_racer(replayed, racers)
    ref = LevelRef(
        loaded.level, loaded.source, race_id=found.race_id if is_reply else new_race_id()
    )
    code, count = finish(fitting(ref, racers, CHAT_LIMIT - len(link(base, ""))))
    names = labels(racers, say("en", "race.nameless"))
    if count > 1:
        print_message(say("en", "share.carries_runs.several", names=", ".join(names[:count])))
    if left_out := names[count:]:
        print_message(say("en", "race.dropped", names=", ".join(left_out)))
    return link(base, code)


def _print(text: str) -> int:
    print(text)
    if len(text) > SHORT_CHAT_LIMIT:
        limit = CHAT_LIMIT if len(text) > CHAT_LIMIT else SHORT_CHAT_LIMIT
        print_message(
            f"This is {len(text):,} characters. It works, but some chats cut at {limit:,}."
        )
    return DONE


def _clear_by(loaded: Loaded, script: Script) -> Run:
    if clear := winning_run(loaded, script):
        return clear
    world = final_world(loaded.level, script.run())
    ending = "the bird dies" if world.outcome else "it ends"
    raise CommandError(
        f"The run does not win: {ending} at tick {world.tick}, in column "
        f"{world.player.x // TILE + 1}. Sharing a level takes a clear."
    )
