"""Small levels that each need one piece or skill, and cannot be won without it.

Each has the glyphs that it needs: the tests take them away to show that it does.
"""

from tests.rooms import room

BOTH, MODERN = ("modern", "classic"), ("modern",)

PUZZLES = {
    "key behind the start": (BOTH, "K", """
        IIIIIIIIIIIIIIII
        ............L...
        K.....P.....L..F
        ################"""),
    "the right lock first": (BOTH, "K", """
        IIIIIIIIIIIIIIIIIII
        ....L.......L...L..
        KK..L..P.K..L...L.F
        ###################"""),
    "ladder": (BOTH, "H", """
        .......F
        ....HIII
        ....HIII
        ....HIII
        ....HIII
        ....HIII
        P...HIII
        ########"""),
    "spring": (BOTH, "J", """
        .......F
        .....III
        .....III
        .....III
        .....III
        P..J.III
        ########"""),
    "feather behind the start": (BOTH, "W", """
        ...........F
        .........III
        .........III
        .........III
        W....P...III
        ############"""),
    "feather in a block": (BOTH, "!", """
        ...........F
        .........III
        !........III
        .........III
        .....P...III
        ############"""),
    "eggshell through thorns": (BOTH, "E", """
        IIIIIIIIIIII
        .....IIII...
        .....VVV....
        E..P.^^^...F
        ############"""),
    "ferry": (BOTH, "-", """
        P....................F
        II..--------------..II"""),
    "lift": (BOTH, "|", """
        .......F
        ....|.II
        ....|.II
        ....|.II
        ....|.II
        ....|.II
        ....|.II
        P...|.II
        ########"""),
    "beats": (BOTH, "12", """
        P....................F
        II.111.222.111.222..II"""),
    "crumbling bridge": (BOTH, "%", """
        P................F
        II.%%.%%.%%.%%..II"""),
    "moths as steps": (MODERN, "M", """
        ..................
        P................F
        I.....M.....M....I"""),
    "owl": (BOTH, "O", """
        IIIIIIIIIIIIIIIIIIII
        .................I..
        .........O.......I..
        .................I..
        .................I..
        .................L..
        P................L.F
        ####################"""),
    "brick ceiling": (BOTH, "", """
        ......F
        IIIBIII
        .......
        P..I...
        #######"""),
    "crumbling floor": (BOTH, "", """
        P......
        III%III
        ......F
        #######"""),
    "drop through": (MODERN, "", """
        P......
        III=III
        ......F
        #######"""),
    "wall jumps": (MODERN, "", """
        ......F
        .#...##
        .#...##
        .#...##
        .#...##
        .#...##
        .....##
        P....##
        #######"""),
    "belts and creatures": (BOTH, "", """
        .........................
        P....S....U......T......F
        ##<<<<<#######>>>####.###"""),
    "storm": (BOTH, "", """
        Z.....P.....#.........F
        ########..######..#####"""),
    "flood": (BOTH, "", """
        F....
        ==...
        .....
        ..==.
        .....
        ==...
        ....P
        ..===
        ~...."""),
}  # fmt: skip


def puzzle(name, rules):
    return room(PUZZLES[name][2], rules)
