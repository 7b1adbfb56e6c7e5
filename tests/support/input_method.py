"""Typing through an input method, as for Japanese."""

_ENTER = {
    "type": "keyDown",
    "key": "Enter",
    "code": "Enter",
    "text": "\r",
    "windowsVirtualKeyCode": 229,
}


def compose(device, name, word):
    """Adds a word to a field, and confirms it with the input method's Enter."""
    device.control(name).focus()
    keyboard = device.context.new_cdp_session(device.page)
    keyboard.send("Input.imeSetComposition", {"text": "ゆ", "selectionStart": 1, "selectionEnd": 1})
    keyboard.send("Input.dispatchKeyEvent", _ENTER)
    keyboard.send("Input.insertText", {"text": word})
