import pygame
import pytest

from game.hosts.host import MOUSE, Key, Pointer, Shortcut
from game.view.draw import Box
from tests.desktop.driving import heard, key, mouse

BOX = Box(10, 10, 200, 20)
CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT


def typed(text):
    return pygame.Event(pygame.TEXTINPUT, text=text)


def composing(text):
    return pygame.Event(pygame.TEXTEDITING, text=text)


@pytest.fixture(autouse=True)
def _field(host):
    host.text.show_field(BOX, "first hop", "Title", True)


@pytest.mark.parametrize(
    ("events", "text"),
    [
        ([typed("x")], "x"),
        ([key("END"), key("BACKSPACE"), typed("b")], "first hob"),
        ([key("LEFT"), key("DELETE"), key("RIGHT"), typed("-")], "i-rst hop"),
        ([key("HOME"), key("BACKSPACE"), key("LEFT")], "first hop"),
        ([key("END"), key("BACKSPACE", mod=CTRL)], "first "),
        ([key("HOME"), key("RIGHT", mod=CTRL | SHIFT), typed("last")], "last hop"),
        ([key("END"), key("a", mod=CTRL), key("DELETE")], ""),
        ([key("END"), key("a", mod=CTRL | pygame.KMOD_RALT), typed("ą")], "first hopą"),
        ([key("x", mod=CTRL), key("v", mod=CTRL), key("v", mod=CTRL)], "first hopfirst hop"),
    ],
)
def test_editing(host, events, text):
    assert heard(host, *events) == []
    host.display.present([])
    assert host.text.field_text() == text


def test_only_enter_escape_and_tab_reach_the_game(host):
    events = heard(host, key("d"), key("d", down=False), key("SPACE"), key("RETURN"), key("TAB"))
    assert events == [Key("Enter", True), Key("Tab", True)]


def test_a_key_held_before_the_field_opened_is_still_released(host):
    host.text.hide_field()
    heard(host, key("d"))
    host.text.show_field(BOX, "", "Title", True)
    assert heard(host, key("d", down=False)) == [Key("KeyD", False)]


def test_an_input_method_keeps_its_keys_until_it_commits(host):
    assert heard(host, key("END"), composing("niao"), key("BACKSPACE"), key("RETURN")) == []
    host.display.present([])
    assert host.text.field_text() == "first hop"
    heard(host, typed("鸟"))
    assert host.text.field_text() == "first hop鸟"


def test_moving_the_field_keeps_what_was_typed(host):
    heard(host, typed("x"))
    host.text.show_field(BOX._replace(y=50), "first hop", "Title", True)
    assert host.text.field_text() == "x"


def test_a_read_only_field_can_be_copied_but_not_changed(host):
    host.text.show_field(BOX, "a link", "Link", False)
    heard(host, key("x", mod=CTRL), typed("x"), key("BACKSPACE"))
    assert (host.text.field_text(), pygame.scrap.get_text()) == ("a link", "a link")


def test_a_long_paste_arrives_whole_on_one_line(host):
    pygame.scrap.put_text("code\r\n" * 20_000)
    heard(host, key("v", mod=CTRL))
    host.display.present([])
    assert host.text.field_text() == " ".join(["code"] * 20_000)


def test_dragging_selects_and_a_click_elsewhere_gives_the_keys_back(host):
    drag = (mouse(pygame.MOUSEBUTTONDOWN, 200, 20), mouse(pygame.MOUSEBUTTONUP, 13, 20))
    assert heard(host, key("HOME"), *drag, typed("y")) == []
    events = heard(host, mouse(pygame.MOUSEBUTTONDOWN, 5, 100), key("d"), typed("d"))
    assert events == [Pointer("down", MOUSE, 5, 100), Key("KeyD", True, "d"), Shortcut("d")]
    assert host.text.field_text() == "y"
