from tests.support.pages import assert_examples_hold


def test_the_examples_hold():
    assert_examples_hold("research.md")
