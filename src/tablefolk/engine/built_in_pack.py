"""A game's own words, which are the same things in each of its languages."""

from functools import cache

from tablefolk.engine.catalogues import Language, languages_with
from tablefolk.engine.shipped import shipped_lines


class BuiltInPack:
    """One file for each language, with one entry to a line: `carrot = Karotte | Möhre`.

    The English word comes first, and English files leave it out. Then comes the word that is
    played with, and any others that mean the same.
    """

    def __init__(self, package: str, path: str) -> None:
        """In the path, `{}` stands for the language."""
        self._package, self._path = package, path
        self.languages = languages_with(package, path)

    def entries(self, language: Language) -> dict[str, list[str]]:
        """All the names of each thing, by its English word."""
        return _entries(self._package, self._path.format(language))

    def words(self, language: Language) -> tuple[str, ...]:
        return tuple(names[0] for names in self.entries(language).values())

    def glossary(self, source: Language, target: Language) -> dict[str, str]:
        """What each of the one language's words is in the other."""
        if source == target or not {source, target} <= {*self.languages}:
            return {}
        own, other = self.entries(source), self.entries(target)
        return {names[0]: other[thing][0] for thing, names in own.items() if thing in other}


@cache
def _entries(package: str, path: str) -> dict[str, list[str]]:
    entries = {}
    for line in shipped_lines(package, path):
        english, _, written = line.rpartition("=")
        names = [name.strip() for name in written.split("|")]
        entries[english.strip() or names[0]] = names
    return entries
