"""A body that is in one state at a time. The state decides what the buttons mean."""

from typing import Any, Generic, TypeVar

from game.physics.mover import Body

ActorT = TypeVar("ActorT", contravariant=True)


class State(Generic[ActorT]):
    """It holds no data of its own, so one object serves every actor and a copy need not copy it."""

    def __init__(self, name: str) -> None:
        self.name = name

    def enter(self, actor: ActorT) -> None:
        """Runs once, when the actor changes to this state."""

    def update(self, actor: ActorT, buttons: int) -> None:
        """Runs at the start of each tick in this state, and turns the buttons into speed."""


class Actor(Body):
    __slots__ = ("state",)
    state: State[Any]

    def change_state(self, state: State[Any]) -> None:
        self.state = state
        state.enter(self)
