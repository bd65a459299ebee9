"""Feeds SDL events to a pygame host."""

import asyncio

import pygame

from game.hosts.host import Key


def heard(host, *events):
    """What the game hears in the frame after these events."""
    for event in events:
        pygame.event.post(event)
    asyncio.run(host.next_frame())
    return host.events()


def keys_heard(host, *events):
    return [event[:2] for event in heard(host, *events) if isinstance(event, Key)]


def key(name, down=True, mod=0):
    return pygame.Event(
        pygame.KEYDOWN if down else pygame.KEYUP,
        scancode=getattr(pygame, f"KSCAN_{name.upper()}"),
        key=getattr(pygame, f"K_{name}"),
        mod=mod,
    )


def mouse(kind, x, y, button=pygame.BUTTON_LEFT, touch=False, rel=(1, 0)):
    return pygame.Event(kind, pos=(x, y), button=button, touch=touch, rel=rel)


def resize(host, width, height):
    pygame.display.set_mode((width, height), pygame.RESIZABLE)
    return heard(host)
