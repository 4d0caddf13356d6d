// The socket to the server, which comes back by itself. `web/link.py` is its other end.

/** The milliseconds between probes of a quiet link, and those that the server has to answer. */
const [PROBE_INTERVAL, ANSWER_TIME] = [20_000, 5000];
/** The milliseconds before each try to come back. The last is repeated. */
const PAUSES = [0, 300, 700, 1500];
const REFUSALS_BEFORE_ADVICE = 3;

const LOST = "The connection is lost. Your place is kept, and this page will find it again.";
const REFUSED = "The game cannot connect. Allow cookies for this address, or try another browser.";

export class Link {
  /**
   * @param {object} page
   * @param {() => URLSearchParams} page.query What to tell the server on arriving.
   * @param {() => void} page.arrived Called before the first output of each visit.
   * @param {(output: string) => void} page.write
   * @param {(words: string) => void} page.waiting Called while the link is being made again.
   * @param {(words: string) => void} page.ended Called when only the player can go on.
   */
  constructor(page) {
    this.page = page;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.hasBegun = false;
    this.hasEnded = false;
    /** The tries since the last visit, and how many of them reached the server in vain. */
    this.tries = 0;
    this.refusals = 0;
    /** What the server said when it last ended a visit. */
    this.lastWords = "";
    /** The timer for the next try, or for an answer that is awaited. 0 if there is none. */
    this.timer = 0;
    setInterval(() => this.probe(), PROBE_INTERVAL);
    // A phone that has slept may hold a socket that died long ago.
    for (const name of ["visibilitychange", "online", "pageshow"]) {
      addEventListener(name, () => this.wake());
    }
  }

  connect() {
    const url = new URL(`socket?${this.page.query()}`, location.href.replace("http", "ws"));
    const socket = new WebSocket(url);
    const decoder = new TextDecoder();
    let hasArrived = false;
    [this.socket, this.hasBegun, this.hasEnded] = [socket, true, false];
    this.after(2 * ANSWER_TIME, () => this.lose());
    socket.binaryType = "arraybuffer";
    socket.onclose = () => this.lose();
    socket.onopen = () => {
      this.refusals = 0;
      const size = this.page.query().get("size");
      if (size && size !== url.searchParams.get("size")) this.tell(size); // It changed meanwhile.
    };
    socket.onmessage = ({ data }) => {
      this.stopTimer();
      if (typeof data === "string") {
        this.part(JSON.parse(data));
      } else if (data.byteLength) {
        if (!hasArrived) this.page.arrived();
        [hasArrived, this.tries, this.lastWords] = [true, 0, ""];
        this.page.write(decoder.decode(data));
      }
    };
  }

  /** @param {string} input Keys, or reports of the mouse. */
  send(input) {
    if (input && this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send(new TextEncoder().encode(input));
      if (!this.timer) this.after(ANSWER_TIME / 5, () => this.probe());
    }
  }

  /** @param {string} order A size such as "80x24", or "ping". */
  tell(order) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(order);
  }

  probe() {
    if (this.socket?.readyState !== WebSocket.OPEN || document.hidden) return;
    this.tell("ping");
    this.after(ANSWER_TIME, () => this.lose());
  }

  wake() {
    if (this.socket) this.probe();
    else if (this.hasBegun && !this.hasEnded) this.after(0, () => this.retry());
  }

  /** @param {{words: string, reconnects: boolean}} parting */
  part({ words, reconnects }) {
    [this.lastWords, this.hasEnded] = [words, !reconnects];
    this.lose();
    if (this.hasEnded) this.page.ended(words);
  }

  lose() {
    if (this.socket) {
      this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
    }
    this.socket = null;
    if (this.hasEnded) return;
    if (this.refusals >= REFUSALS_BEFORE_ADVICE) this.page.waiting(REFUSED);
    else if (this.tries || this.lastWords) this.page.waiting(this.lastWords || LOST);
    this.after(PAUSES[Math.min(this.tries, PAUSES.length - 1)], () => this.retry());
    this.tries += 1;
  }

  /** A tab that is out of sight waits, or it would take the game from the one in use. */
  async retry() {
    if (document.hidden) return;
    const patience = new AbortController();
    setTimeout(() => patience.abort(), ANSWER_TIME);
    // The page is asked for first: that shows whether the server is there, and renews the cookie.
    const response = await fetch("./", { signal: patience.signal }).catch(() => null);
    if (this.socket || this.hasEnded) return;
    if (response?.ok) {
      this.refusals += 1;
      this.connect();
    } else {
      this.lose();
    }
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} step
   */
  after(milliseconds, step) {
    this.stopTimer();
    this.timer = setTimeout(() => {
      this.timer = 0;
      step();
    }, milliseconds);
  }

  stopTimer() {
    clearTimeout(this.timer);
    this.timer = 0;
  }
}
