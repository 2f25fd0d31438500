"""Files as people type them. Each release's are those of the one before, and these."""

TYPED = {
    "components/elements-six-colours.csv": (
        b"card,count\nred,7\ngreen,7\nyellow,6\nblue,6\norange,5\npurple,4\nblack,6\nwhite,5\n"
    ),
    "components/spectrum-adding.csv": (
        b"piece,value,count\npink,15,14\ncyan,-5,14\nred,10,30\nwhite,-100,2\n"
        b"+50,,2\n-20,,2\nadd,7,2\n30,,6\n"
    ),
    "studies/elements-numbers.toml": b"""\
game = "elements"
bots = ["casual"]
skill = false

[baseline]
purge_draw = 0
closing_turns = true

[variants."Six colours"]
components = "../components/elements-six-colours.csv"
defending_hand = 3

[sweep]
price = [3, 5]
purge_cost = [2]
""",
    "studies/spectrum-numbers.toml": b"""\
game = "spectrum"
players = 3
bots = ["easy"]

[variants.Adding]
components = "../components/spectrum-adding.csv"
stack = 6

[sweep]
group_size = [2, 4]
modifier_turn = [0]
""",
    "notes/french.txt": (
        "3 R bleu ciel\nde 5 à K, rouge et blanc\nG9 jaune\nD5 rien\n4 absorbée\n".encode("cp1252")
    ),
    "notes/german.txt": "3 R hellblau\nvon 5 nach K grün\nG9 gelb\nE4 weiß\nD5 nichts\n".encode(),
    "notes/spanish.txt": b"de 3 a R, rojo y blanco\nG9 amarillo\nD5 nada\n4 absorbida\n",
    "notes/korean.txt": "3 R 하늘색\nG9 노랑\nD5 없음\n4 흡수\n".encode(),
    "notes/korean-cp949.txt": "3 R 하늘색\nG9 노랑\nD5 없음\n4번 흡수\n".encode("cp949"),
    "notes/mixed.txt": "3 R bleu ciel\nG9 gelb\n4 흡수\nB2 rojo\nN K sky blue\n".encode(),
}
