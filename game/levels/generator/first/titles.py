"""Names for generated levels. A title is part of its level, so it is the same in any language."""

from game.levels.rng import Rng

_WORDS = {
    "meadow": (
        "Clover Buttercup Bramble Dewdrop Thistle Foxglove Sunny Barley Poppy Bumble Daisy Hazel",
        "Downs Hills Lane Fields Green Ramble Common Banks Pasture Stile Rise Hedgerows",
    ),
    "hollow": (
        "Mossy Glowworm Echoing Toadstool Rooty Dripping Amber Badger Lantern Murky Flint Hushed",
        "Burrow Caves Depths Warren Grotto Tunnels Cellar Gallery Passage Nook Delve Vault",
    ),
    "frost": (
        "Icicle Shivering Snowdrop Silver Wintry Glassy Flurry Frozen Juniper Crystal Polar Rime",
        "Peaks Pass Ridge Drifts Slopes Crags Tarn Shelf Summit Steps Glacier Fells",
    ),
    "canopy": (
        "Acorn Swaying Moonlit Catkin Breezy Ivy Rustling Maple Twilight Lofty Conker Willow",
        "Boughs Heights Treetops Branches Crown Walk Perch Roost Bower Spires Rafters Reach",
    ),
}


def title(rng: Rng, theme: str) -> str:
    return " ".join(rng.choice(words.split()) for words in _WORDS[theme])
