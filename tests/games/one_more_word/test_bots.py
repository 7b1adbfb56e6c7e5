import re
from functools import cache
from random import Random

import pytest

import tablefolk
from tablefolk.bots.simulation import play_game
from tablefolk.engine.parts.bots import LEVELS
from tablefolk.engine.words import words_in
from tablefolk.games.one_more_word.bots import STYLES
from tablefolk.games.one_more_word.rules import RULES
from tablefolk.games.one_more_word.sentences import MOST_WORDS
from tablefolk.games.one_more_word.teller.lexicon import HEARD
from tablefolk.games.one_more_word.teller.listener import START, listener_for
from tablefolk.games.one_more_word.teller.speaker import Speaker
from tablefolk.games.one_more_word.teller.themes import subject_of
from tests.games.one_more_word.story import begin, move, table, tell


def lines_after(language, text, tries=12, theme="Zoo", **settled):
    speakers = (
        Speaker(language, theme, text.split(), [], STYLES["medium"], Random(seed))
        for seed in range(tries)
    )
    return [speaker.next_word(**settled) for speaker in speakers]


def tags_of(language, word):
    return set().union(*(form.tags for form in listener_for(language).known(word)))


@cache
def stories_by(level, language):
    view = play_game("one-more-word", [level] * 4, {"language": language}, seed=2).view(None)
    return view.table


def bot_that_heard(match, seat, seed=0):
    """A bot that has been shown every view so far, as a room shows them."""
    bot, record = tablefolk.bot("one-more-word", seed=seed), match.record()
    for length in range(3, len(record["events"]) + 1):
        bot.observe(tablefolk.replay({**record, "events": record["events"][:length]}).view(seat))
    return bot


@pytest.mark.parametrize(
    ("language", "text", "fitting"),
    [
        ("en", "The dog will", "base"),
        ("en", "Why did the stockbroker", "base"),
        ("en", "She forgot to", "base"),
        ("en", "Why does Kevin", "base"),
        ("en", "Please", "base"),
        ("en", "Three stinky", "pl"),
        ("en", "Every green", "sg"),
        ("en", "I saw a very", "adj"),
        ("de", "Ein riesiges", "nom-n"),
        ("de", "Ich kitzle einen sonderbaren", "acc-m"),
        ("de", "Wir tanzen mit einer dicken", "dat-f"),
        ("de", "Oma wohnt bei drei kleinen", "dat-pl"),
        ("de", "Oma will einen Kuchen", "inf"),
        ("de", "Der Hund bellt, weil die Kinder einen Keks", "verb"),
    ],
)
def test_the_next_word_has_the_form_that_the_sentence_calls_for(language, text, fitting):
    assert all(fitting in tags_of(language, line.word) for line in lines_after(language, text))


@pytest.mark.parametrize(
    ("language", "subject", "agreeing"),
    [
        ("en", "The aardvarks", {"now-pl", "then-pl"}),
        ("en", "An aardvark", {"now-sg", "then-sg"}),
        ("en", "Harry", {"now-sg", "then-sg"}),
        ("de", "Günther", {"now-sg", "then-sg"}),
        ("de", "Die Zwillinge", {"now-pl", "then-pl"}),
        ("de", "Die Tapete", {"now-sg", "then-sg"}),
        ("de", "Eine Taube", {"now-sg", "then-sg"}),
        ("de", "Die Mülltonnen", {"now-pl", "then-pl"}),
        ("de", "Ich", {"now-ich", "then-ich"}),
        ("de", "Du", {"now-du", "then-du"}),
        ("de", "Die Zauberkatzen", {"now-pl", "then-pl"}),
        ("de", "Die Zauberkatze", {"now-sg", "then-sg"}),
    ],
)
def test_a_verb_agrees_with_a_subject_that_the_table_lacks(language, subject, agreeing):
    tags = [tags_of(language, line.word) for line in lines_after(language, subject, 20)]
    verbs = [each for each in tags if "verb" in each]
    assert len(verbs) > 5
    assert all(each & agreeing for each in verbs)


def classes_of(language, word):
    """The tags of the word's likeliest meanings."""
    meanings = listener_for(language).meanings(word)
    best = max(share for _, share in meanings)
    return set().union(*(tags for tags, share in meanings if share == best))


@pytest.mark.parametrize(
    ("language", "word_class", "words"),
    [
        ("en", "noun", "accountant spatula celebrity anchovy clinic sibling cacti stockbrokers"),
        ("en", "name", "Priya Gandalf Susan Hermione"),
        ("en", "verb", "loathed annihilated undertook smote befriended yeeted"),
        ("en", "adj", "grouchy obnoxious shrewd sarcastic gullible juiciest taller"),
        ("en", "adv", "sheepishly lazily rapidly"),
        ("de", "noun", "Steuerberaterin Mülltonnen Tapete Finanzamt Kakteen klobürste"),
        ("de", "verb", "beschlagnahmt bestach erschlug vermöbelt stibitzen nuschelte"),
        ("de", "adj", "pummelige schrulliger grimmiges kleinere gierig"),
        ("de", "filler", "jedoch ohnehin kopfüber"),
    ],
)
def test_the_dictionary_tells_the_class_of_a_word_that_no_table_lists(language, word_class, words):
    others = {"noun", "name", "verb", "adj", "adv", "filler"} - {word_class}
    for word in words.split():
        assert not listener_for(language).known(word), word
        tags = classes_of(language, word)
        assert word_class in tags, word
        assert tags.isdisjoint(others), word


@pytest.mark.parametrize(
    ("language", "text"),
    [
        *(("en", text) for text in ("Harry", "harry", "Priya", "Mrs Jones", "My dog Fluffy")),
        *(("en", text) for text in ("The teacher", "We ate the teacher", "I saw the secretary")),
        ("en", "We abandoned all hope"),
        *(("de", text) for text in ("Günther", "peter", "Frau Müller", "Ich esse den Lehrer")),
    ],
)
def test_no_noun_is_heaped_on_a_persons_noun_or_name(language, text):
    for line in lines_after(language, text, 20):
        tags = tags_of(language, line.word)
        assert "verb" in tags or tags.isdisjoint({"noun", "name"}), line.word


@pytest.mark.parametrize(
    ("language", "text", "allowed"),
    [
        ("de", "Oma freut", "sich"),
        ("de", "Der Hund hilft nervös", "dem der den einem einer meinem meiner meinen"),
        ("en", "We depend", "on"),
    ],
)
def test_a_persons_verb_gets_what_it_goes_with(language, text, allowed):
    said = [line.word for line in lines_after(language, text, 20)]
    assert sum(word in allowed.split() for word in said) >= 14


def test_a_and_an_go_by_sound():
    assert all(line.word[0] in "aeiou" for line in lines_after("en", "An", 30))
    assert not any(re.match("[aeio]|u[^n]", line.word) for line in lines_after("en", "A", 30))


def test_a_german_subordinate_clause_gets_one_comma():
    conjunctions = {"weil", "bis", "während", "obwohl", "um", "ohne", "aber", "denn"}
    for text, comma in [("Oma schläft im Zelt", ", "), ("Oma schläft im Zelt,", "")]:
        said = {line.word for line in lines_after("de", text, 20)}
        assert said & {comma + word for word in conjunctions}
        assert said <= {"und", *(comma + word for word in conjunctions)}


@pytest.mark.parametrize(
    ("language", "word", "forms"),
    [
        ("en", "hug", "hug hugs hugged hugging"),
        ("en", "carry", "carry carries carried carrying"),
        ("en", "forget", "forget forgets forgot forgotten forgetting"),
        ("en", "tiptoe", "tiptoe tiptoes tiptoed tiptoeing"),
        ("en", "walrus", "walrus walruses"),
        ("de", "warten", "warten wartet warte wartest wartete warteten wartetest gewartet"),
        ("de", "essen", "essen isst esse aß aßen aßest gegessen"),
        ("de", "Hut", "Hut Hüte Hüten"),
        ("de", "edel", "edel edle edler edles edlen edlem"),
    ],
)
def test_inflections(language, word, forms):
    every = [form for each in listener_for(language).lexicon.forms.values() for form in each]
    assert {form.text for form in every if form.lemma == word} == set(forms.split())


@pytest.mark.parametrize("language", RULES.info.bot_languages)
def test_every_slot_that_a_bot_can_open_has_words(language):
    listener = listener_for(language)
    symbols, slots = [*START], set()
    for symbol in symbols:  # grows as it goes
        for step in listener.grammar.steps((symbol,)):
            if step.spoken and step.slot:
                slots.add(step.slot)
                symbols += [later for later in dict.fromkeys(step.rest) if later not in symbols]
    assert len(slots) > 100
    assert [slot for slot in slots if not listener.lexicon.sayable(slot)] == []


@pytest.mark.parametrize("language", RULES.info.bot_languages)
def test_bots_tell_ten_finished_stories_in_listed_words_on_the_theme(language):
    told, listener = stories_by("expert", language), listener_for(language)
    topics = subject_of(told.theme, language).topics
    on_theme = 0
    for story in told.stories:
        words = words_in(story.text)
        for word in words:
            spoken = any(form.topic != HEARD for form in listener.known(word))
            assert spoken or listener.grammar.quotes(word.lower())
        assert not tags_of(language, words[-1]) & {"the", "ein", "num"}
        on_theme += any(form.topic in topics for word in words for form in listener.known(word))
    assert on_theme >= 8
    assert len({story.text for story in told.stories}) == 10
    assert told.read_back


def test_a_higher_level_tells_longer_stories():
    words = [sum(len(s.authors) for s in stories_by(level, "en").stories) for level in LEVELS]
    assert 40 <= words[0] < words[1] < words[2] <= 160


@pytest.mark.parametrize("language", RULES.info.bot_languages)
def test_every_built_in_theme_has_a_topic(language):
    assert [theme for theme in RULES.pack(language) if not subject_of(theme, language).topics] == []


def test_a_typed_theme_is_understood():
    assert subject_of("Grandma's PIRATE ships!", "en").topics >= {"pirates"}
    assert subject_of("Die Raketenpanne", "de").topics == {"space"}


@pytest.mark.parametrize("language", RULES.info.bot_languages)
@pytest.mark.parametrize("text", ["qwfp zxcv arst", "the the und und", "🐧 42 <b> 猫", "a , an"])
def test_nonsense_gets_a_listed_word(language, text):
    listener = listener_for(language)
    for line in lines_after(language, text, 3, theme="Zxqv"):
        assert listener.known(line.word) or listener.grammar.quotes(words_in(line.word)[0].lower())


def test_a_bot_ends_the_longest_sentence():
    match = tell(begin(), "very " * (MOST_WORDS - 1))
    chosen = tablefolk.bot("one-more-word", seed=1).choose(match.view(1))
    assert table(match.play(1, chosen))["counters"] == 9


def test_a_bot_repeats_from_memory_and_follows_a_replacement():
    match = move(tell(begin(mode="typed"), "My sandwich"), "ask_replacement", by=0)
    match = tell(move(match, "replace", word="llama"), "sneezed")
    chosen = bot_that_heard(match, 3).choose(match.view(3))
    assert chosen == {"type": "repeat", "text": "My llama sneezed"}


def test_a_bot_that_was_not_there_cannot_read_the_hidden_words():
    matches = [tell(begin(), f"{start} really") for start in ("My llama", "Why do")]
    views = [match.view(3) for match in matches]
    assert len({str(tablefolk.bot("one-more-word", seed=1).choose(view)) for view in views}) == 1


def test_bots_that_are_shown_only_their_own_turns_help_each_other_to_the_end():
    match = begin(mode="typed")
    bots = [tablefolk.bot("one-more-word", "easy", seed=seat) for seat in range(4)]
    for _ in range(120):
        seat = match.to_act[0]
        match = match.play(seat, bots[seat].choose(match.view(seat)))
    assert table(match)["counters"] <= 8


def test_a_bot_hints_at_the_slip():
    match = tell(begin(mode="typed"), "My enormous cat sneezed")
    match = move(move(match, "repeat", text="My enormous dog"), "ask_hint")
    assert bot_that_heard(match, 3).choose(match.view(3)) == {"type": "show", "place": 2}


def test_a_bot_never_offers_a_replaced_word_again():
    match = tell(begin(), "Oh the cat")
    bot, words = bot_that_heard(match, 2), ["cat"]
    for _ in range(15):
        match = move(match, "ask_replacement", by=0)
        words.append((chosen := bot.choose(match.view(2)))["word"])
        match = match.play(2, chosen)
    assert len(set(words)) == 16
