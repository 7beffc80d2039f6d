"""Prints 5,000 paragraphs, one a line, cut from the unpacked packages in the current folder."""
import gettext, glob, itertools, re, sys

language = sys.argv[1]
if language == "arabic":
    catalogs = sorted(glob.glob("usr/**/ar/LC_MESSAGES/*.mo", recursive=True))
    messages = [text for path in catalogs for text in gettext.GNUTranslations(open(path, "rb"))._catalog.values()]
    units = re.findall("[\u0621-\u0652]+[.،؟]?", " ".join(dict.fromkeys(messages)))
else:
    chinese = [f"usr/share/games/fortunes/{name}" for name in ("chinese", "tang300", "song100")]
    english = [path[:-4] for path in sorted(glob.glob("usr/share/games/fortunes/*.dat")) if path[:-4] not in chinese]
    text = " ".join(open(path, errors="ignore").read() for path in (chinese if language == "chinese" else english))
    units = re.findall("[\u4e00-\u9fff，。？！、]" if language == "chinese" else r"(?<!\S)(?=\S*\w)[!-~]+(?!\S)", text)

size, joint = (120, "") if language == "chinese" else (60, " ")
print(f"{language}: {len(units)} units, {len(set(units))} distinct", file=sys.stderr)
source = itertools.cycle(units)
for _ in range(5000):
    print(joint.join(itertools.islice(source, size)))
