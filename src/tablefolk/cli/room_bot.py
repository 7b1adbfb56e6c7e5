"""Someone's own bot as a guest in a room. It speaks the protocol that a phone does."""

from __future__ import annotations

import json
import secrets
from typing import TYPE_CHECKING, Any

from tablefolk.bots.own import OwnBot, illegal_move
from tablefolk.cli.output import Output
from tablefolk.cli.refusal import CommandRefusal
from tablefolk.engine.errors import Error

if TYPE_CHECKING:
    from websockets.sync.client import ClientConnection

Message = dict[str, Any]
_LONGEST_NAME = 20
_SECONDS_TO_LEAVE = 2
#: Why a server may turn a socket away for now.
_PASSING = {"not_saved", "busy", "too_fast", "too_many_guesses", "too_many_sockets"}
#: Why a good move may be refused: the game has gone on while the bot thought.
_OVERTAKEN = {"stale_move", "no_game", "not_your_seat", "not_your_turn", "game_over"}


class RoomBot:
    def __init__(self, bot: str, name: str | None, code: str, out: Output) -> None:
        self._bot, self._code, self._out = OwnBot(bot), code, out
        self._name = name or bot.partition(":")[2][:_LONGEST_NAME]
        self._token = secrets.token_urlsafe(24)
        #: Whether a room has answered on this connection.
        self.is_greeted = False
        self._has_knocked = False
        self._room: Message = {}
        self._people: list[int] = []
        #: The numbers of the game that it plays, and of the last whose end it has told.
        self._playing = self._told = 0
        #: The move that awaits its answer, and the view that it was chosen in.
        self._sent: tuple[Message, Message] | None = None

    def attend(self, socket: ClientConnection) -> None:
        """Until the connection ends. Raises `Error` if the bot cannot stay."""
        self._socket, self._sent = socket, None
        hello = {"room": self._code, "token": self._token, "language": self._out.language}
        socket.send(json.dumps({"type": "hello", **hello}))
        for data in socket:
            message = json.loads(data)
            if message["type"] == "door":
                self._at_the_door(message)
            elif message["type"] == "state":
                self._inside(message)
            elif message["type"] == "refused":
                self._refused(message)

    def leave(self, socket: ClientConnection) -> None:
        """One of the room's own bots then finishes its game."""
        for person in self._people:
            sent = self._send("remove", person=person)["id"]
            while sent not in str(socket.recv(_SECONDS_TO_LEAVE)):
                pass

    def _at_the_door(self, door: Message) -> None:
        self.is_greeted = True
        if door.get("waiting"):
            if not self._has_knocked:
                self._out.line(self._out.say("join.waiting"))
            self._has_knocked = True
        elif self._has_knocked or self._people:
            self._people = []
            raise CommandRefusal("not_let_in")
        else:  # under one id, so that it counts once however often the door is shown
            self._send("join", id="join", name=self._name, program=True)

    def _inside(self, state: Message) -> None:
        self._room = state.get("room", self._room)
        if "you" in state:
            if not (self._people and self.is_greeted):
                self._out.line(self._out.say("join.seated", name=self._name, code=self._code))
            self._people = state["you"]["people"]
        self.is_greeted = True
        if self._sent and state.get("ack") == self._sent[0]["id"]:
            self._sent = None
        if set(self._people) & set((self._room["practice"] or {}).get("awaited", ())):
            self._send("answer_practice", agree=True)
        game = state.get("game")
        if game and (view := game["views"][-1])["seat"] is not None:
            view.pop("layouts", None)
            self._at_the_table(game, view)

    def _at_the_table(self, game: Message, view: Message) -> None:
        seat, number = view["seat"], self._room["table"]["number"]
        if number != self._playing:
            self._bot, self._playing = OwnBot(self._bot.name), number
        self._bot.observe(view)
        if view["result"] and number != self._told:
            self._told, result = number, view["result"]
            key = "join.won" if seat in result["winners"] else "join.played"
            self._out.line(self._out.say(key, game=view["game"], score=result["scores"][seat]))
        elif seat in game.get("undo", {}).get("awaited", ()):
            self._send("answer_undo", agree=True)
        elif seat in view["to_act"] and not self._sent:
            move = self._bot.choose(view)
            self._sent = self._send("move", seat=seat, moment=game["moment"], move=move), view

    def _refused(self, refusal: Message) -> None:
        code, asked = refusal["code"], refusal.get("id")
        error = Error(code, next(iter(refusal["text"].values())))
        if self._sent and asked == self._sent[0]["id"]:
            (order, view), self._sent = self._sent, None
            if code in _PASSING | _OVERTAKEN:
                self._send("look")
            elif order["move"] in view["legal_moves"]:
                raise error
            else:
                raise illegal_move(self._bot.name, order["move"], view, error)
        elif asked in (None, "join") and code not in {*_PASSING, "game_failed"}:
            self._people = []
            raise error
        elif asked == "join":
            self._socket.close()  # and try again

    def _send(self, kind: str, **fields: object) -> Message:
        message = {"type": kind, "id": secrets.token_hex(8), **fields}
        self._socket.send(json.dumps(message))
        return message
