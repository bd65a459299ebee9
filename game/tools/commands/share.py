"""`ledgeling share`. As in the game, sharing a level takes a clear."""

from argparse import Namespace

from game.levels.link import CHAT_LIMIT, encode, link
from game.levels.reference import LevelRef
from game.sim.run import Run, final_world
from game.sim.units import TILE
from game.tools.commands import DONE, FAILED
from game.tools.commands.proof import cut_at_win, prove
from game.tools.commands.sources import Loaded, load, read_inputs
from game.tools.messages import Refusal, tell


def run(options: Namespace) -> int:
    base = options.base.strip()
    if base and not base.lower().startswith(("https://", "http://")):
        raise Refusal(f"--base must be a web address that starts with https://, not {base!r:.100}.")
    loaded = load(options.level)
    if options.inputs is not None:
        clear = _clear_by(loaded, Run(read_inputs(options.inputs)))
    elif (proof := prove(loaded)).run:
        clear = proof.run
    else:
        tell(f"{loaded.name}: {proof.verdict}. To share it, give a run that wins with --inputs.")
        return FAILED
    text = link(base, encode(LevelRef(loaded.level, loaded.source, clear)))
    print(text)
    if len(text) > CHAT_LIMIT:
        tell(f"This is {len(text):,} characters. It works, but some chats cut at {CHAT_LIMIT:,}.")
    return DONE


def _clear_by(loaded: Loaded, attempt: Run) -> Run:
    if clear := cut_at_win(loaded.level, attempt):
        return clear
    world = final_world(loaded.level, attempt)
    ending = "the bird dies" if world.outcome else "it ends"
    raise Refusal(
        f"The run does not win: {ending} at tick {world.tick}, in column "
        f"{world.player.x // TILE + 1}. Sharing a level takes a clear."
    )
