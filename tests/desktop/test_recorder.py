"""Pictures and clips as the desktop writes them."""

from io import BytesIO

from PIL import Image

from game.hosts.pygame_recorder import Recorder
from game.view.draw import Box, DrawList, Layer


def recorded(*frames):
    recorder = Recorder()
    for colour, seconds in frames:
        picture = DrawList()
        picture.rect(0, 0, 8, 6, colour)
        recorder.add(Layer(picture, Box(0, 0, 24, 18), 3), seconds)
    recorder.finish()
    return recorder.suffix, Image.open(BytesIO(recorder.content))


def test_one_frame_is_a_png():
    suffix, image = recorded((0xFF0000, 0))
    assert (suffix, image.size, image.getpixel((23, 17))) == (".png", (24, 18), (255, 0, 0))


def test_a_clip_is_a_gif_that_keeps_time():
    suffix, image = recorded(*((0x500000 * step, 1 / 30) for step in range(3)))
    durations = [image.seek(frame) or image.info["duration"] for frame in range(image.n_frames)]
    assert (suffix, durations) == (".gif", [30, 40, 30])
