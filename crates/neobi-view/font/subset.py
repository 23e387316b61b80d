"""Makes NeobiSans.ttf from Pretendard-Medium.ttf. It needs fonttools: python subset.py SOURCE"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

NAME = "Neobi Sans"
# Latin, Greek, Cyrillic, punctuation, arrows, Hangul letters and Vietnamese.
RANGES = [(0x20, 0x17F), (0x391, 0x3C9), (0x400, 0x45F), (0x2010, 0x2026), (0x2190, 0x2193), (0x3131, 0x3163)]
RANGES += [(0x1A0, 0x1B0), (0x218, 0x21B), (0x1EA0, 0x1EF9), (0x2212, 0x2212), (0x221A, 0x221A)]


def main(source: str) -> None:
    # The 2,350 syllables of KS X 1001 are those that EUC-KR writes in two bytes.
    syllables = [code for code in range(0xAC00, 0xD7A4) if len(chr(code).encode("euc-kr")) == 2]
    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True, name_IDs=[0, 1, 2, 4, 6, 13])
    options.drop_tables += ["GSUB", "GPOS", "GDEF"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[code for low, high in RANGES for code in range(low, high + 1)] + syllables)
    font = TTFont(source)
    subsetter.subset(font)
    # The licence reserves the original name.
    for record in font["name"].names:
        if record.nameID in (1, 4, 6):
            record.string = NAME.replace(" ", "") if record.nameID == 6 else NAME
    font.save(Path(__file__).with_name("NeobiSans.ttf"))


if __name__ == "__main__":
    main(sys.argv[1])
