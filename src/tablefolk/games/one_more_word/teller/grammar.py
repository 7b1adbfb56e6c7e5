"""Reads a grammar file, and says what can come next in a sentence.

A file holds domains and rules::

    $n = sg*2 pl                      a variable's values, with weights
    clause:$t = 3 subject:$n verb:$t-$n | ~1 "please" verb:base | 1

A rule's alternatives each start with a weight. With `~`, a bot follows a person into that
alternative but never opens it. A symbol without a rule is a slot for one word: a set of tags, or
words in quotes. `,` and `?` are punctuation.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

#: The symbols that a sentence still needs, the next one first.
Rest = tuple[str, ...]

COMMA, QUESTION = ",", "?"
_VARIABLE = re.compile(r"\$[a-z]")
_MANY = 9


class Step(NamedTuple):
    """One way to go on. Without a slot, it is a way to need no more words."""

    slot: str | None
    rest: Rest
    weight: float
    spoken: bool = True
    after_comma: bool = False


class Grammar:
    def __init__(self, text: str) -> None:
        self._domains: dict[str, list[tuple[str, float]]] = {}
        self._rules: dict[str, list[tuple[list[str], str]]] = defaultdict(list)
        self._openings: dict[str, list[Step]] = {}
        self._shortest: dict[str, float] = {COMMA: 0, QUESTION: 0}
        #: Every slot that can be filled next, with what is needed after it.
        self.steps = lru_cache(maxsize=512)(self._steps)
        text = re.sub("#.*", "", text)
        self._quoted = frozenset("/".join(re.findall('"(.+?)"', text)).lower().split("/"))
        for line in re.sub(r"\n\s+\|", " |", text).splitlines():
            head, _, body = (part.strip() for part in line.partition("="))
            if head.startswith("$"):
                pairs = [value.partition("*") for value in body.split()]
                total = sum(float(weight or 1) for _, _, weight in pairs)
                self._domains[head] = [(name, float(w or 1) / total) for name, _, w in pairs]
            elif head:
                name, *parameters = head.split(":")
                self._rules[name].append((parameters, body))

    def _steps(self, rest: Rest) -> list[Step]:
        if not rest:
            return [Step(None, (), 1.0)]
        steps, later = [], rest[1:]
        for first in self._opening(rest[0]):
            slot, own_rest, weight, spoken, comma = first
            if slot:
                steps.append(Step(slot, own_rest + later, weight, spoken, comma))
                continue
            steps += [
                Step(s.slot, s.rest, weight * s.weight, spoken and s.spoken, comma or s.after_comma)
                for s in self.steps(later)
            ]
        return steps

    def words_needed(self, rest: Rest) -> float:
        """The fewest words with which a bot can finish."""
        return sum(map(self._fewest, rest))

    def quotes(self, word: str) -> bool:
        return word in self._quoted

    def _opening(self, symbol: str) -> list[Step]:
        if symbol not in self._openings:
            self._openings[symbol] = list(self._open(symbol))
        return self._openings[symbol]

    def _open(self, symbol: str) -> Iterator[Step]:
        if symbol in (COMMA, QUESTION):
            yield Step(None, (), 1.0, after_comma=symbol == COMMA)
        elif not self._has_rule(symbol):
            yield Step(symbol, (), 1.0)
        for symbols, weight, spoken in self._alternatives(symbol):
            for slot, rest, inner, inner_spoken, comma in self.steps(symbols):
                yield Step(slot, rest, weight * inner, spoken and inner_spoken, comma)

    def _fewest(self, symbol: str) -> float:
        if symbol not in self._shortest:
            self._shortest[symbol] = 1
            if self._has_rule(symbol):
                self._shortest[symbol] = _MANY  # what a rule that contains itself finds meanwhile
                ways = (symbols for symbols, _, spoken in self._alternatives(symbol) if spoken)
                self._shortest[symbol] = min(map(self.words_needed, ways), default=1)
        return self._shortest[symbol]

    def _has_rule(self, symbol: str) -> bool:
        return symbol.partition(":")[0] in self._rules

    def _alternatives(self, symbol: str) -> Iterator[tuple[Rest, float, bool]]:
        """Those of the first rule that fits, with weights that add up to one."""
        name, *arguments = symbol.split(":")
        for parameters, body in self._rules.get(name, ()):
            given = list(zip(parameters, arguments, strict=True))
            if all(parameter.startswith("$") or parameter == value for parameter, value in given):
                for variable, value in given:
                    body = body.replace(variable, value)
                ways = [way.strip().partition(" ") for way in body.split("|")]
                total = sum(float(weight.lstrip("~")) for weight, _, _ in ways)
                for weight, _, text in ways:
                    for symbols, share in self._filled(text):
                        yield symbols, share * float(weight.lstrip("~")) / total, weight[0] != "~"
                return

    def _filled(self, text: str) -> Iterator[tuple[Rest, float]]:
        """An alternative, once for each value of its free variables."""
        free = sorted(set(_VARIABLE.findall(text)))
        for values in product(*(self._domains[variable] for variable in free)):
            filled = text
            for variable, (value, _) in zip(free, values, strict=True):
                filled = filled.replace(variable, value)
            yield tuple(filled.split()), prod(share for _, share in values)
