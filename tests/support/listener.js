// Runs in each page before the client does, and keeps what its socket has last been told.
const PING = '{"type":"ping"}';
window.heard = { states: 0, refusals: [], sockets: [] };
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.unansweredPings = 0;
    window.heard.sockets.push(this);
    this.addEventListener("message", ({ data }) => {
      const { heard } = window;
      const message = JSON.parse(data);
      if (message.type === "state") {
        Object.assign(heard, { game: null }, message, { states: heard.states + 1 });
      }
      if (message.type === "refused") heard.refusals.push(message);
      if (message.type === "pong") this.unansweredPings--;
    });
  }

  send(text) {
    if (text === PING) this.unansweredPings++;
    super.send(text);
  }
};

// Kept, because a test may stop the page's clock.
const realTimeout = setTimeout.bind(window);
const realFrame = requestAnimationFrame.bind(window);
window.nextFrame = async () => {
  await new Promise(realFrame);
  await new Promise((done) => realTimeout(done)); // so that resize observers ask for a frame first
  await new Promise(requestAnimationFrame);
};

async function until(holds, failure) {
  for (let tries = 0; !holds(); tries++) {
    if (tries > 4000) throw new Error(`${failure}: ${JSON.stringify(window.heard.refusals)}`);
    await new Promise((done) => realTimeout(done, 5));
  }
}

/** The server answers in order, so its pong comes after all that it had to say before. */
function caughtUp() {
  let pinged;
  return until(() => {
    const socket = window.heard.sockets[window.heard.sockets.length - 1];
    if (socket.readyState !== WebSocket.OPEN) return false;
    if (socket !== pinged) socket.send(PING);
    pinged = socket;
    return socket.unansweredPings === 0;
  }, "no pong came");
}

window.stateAfter = async (states) => {
  await until(() => window.heard.states > states, "no state came");
  await caughtUp();
  const { sockets, ...state } = window.heard;
  return JSON.stringify(state);
};

// The video that keeps a screen awake would take a third of a core at a full table.
const { play } = HTMLMediaElement.prototype;
HTMLMediaElement.prototype.play = async function () {
  await play.call(this);
  if (!window.mayPlay) this.pause();
};
