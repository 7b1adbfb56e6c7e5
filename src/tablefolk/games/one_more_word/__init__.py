"""One More Word: the table builds ten ridiculous sentences, a word at a time."""
