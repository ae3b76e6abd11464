// Data channels straight to another browser, with no STUN or other server, for web/browser/link.py.
// It is JavaScript so that a phone can answer an invitation before Python has downloaded.
import { ownCertificate } from "./link-certificate.js";
import { BadCode, candidates, description, essentials, hex, numberOf, read, write } from "./link-codes.js";

// One for each seat of the largest table, so that all who scan one code get in.
const OFFERS = 6;
// The wait for addresses is counted in polls, since a phone that is starting Python stalls for seconds.
const POLL_MS = 50;
const POLLS_FOR_MORE = 40;
const POLLS_FOR_ANY = 600;

class Source {
  #listener;
  #events = [];
  isOver = false;
  code;

  // A new listener is told all that has happened so far, but for messages.
  listen(listener) {
    this.#listener = listener;
    for (const event of this.#events) listener(...event);
  }

  tell(event, text = "") {
    if (this.isOver) return;
    if (event !== "message") this.#events.push([event, text]);
    this.#listener?.(event, text);
  }

  publish(contents) {
    this.code = write(contents);
    this.tell("ready", this.code);
  }

  attempt(work) {
    work().catch((error) => this.end(error instanceof BadCode ? error.message : "unsupported"));
    return this;
  }

  end(cause) {
    // Not from inside a method, whose caller is in the middle of something.
    queueMicrotask(() => {
      this.tell("closed", cause);
      this.close();
    });
  }
}

// It may try several connections at once. The first to open is the link.
class Link extends Source {
  #channels = new Map();
  #open;
  #peer;

  get connection() {
    return [...this.#channels.keys()].at(-1);
  }

  // The fingerprint in the answer. An open link has proved that the phone holds that certificate.
  peer() {
    return this.#peer;
  }

  async offer() {
    const connection = await this.connect();
    await connection.setLocalDescription();
    return this.gather(connection);
  }

  // The offering side begins the handshake. If a phone did, it would back off while it waits to be scanned.
  async draftAnswer(offer) {
    const connection = await this.connect();
    await connection.setRemoteDescription({ type: "offer", sdp: description(offer, "active") });
    return { connection, sdp: (await connection.createAnswer()).sdp };
  }

  complete(answer) {
    // On a busy device the channel can open before the connection has a remoteDescription to read.
    this.#peer ??= hex(answer.fingerprint);
    return this.connection.setRemoteDescription({ type: "answer", sdp: description(answer, "passive") });
  }

  accept(code) {
    this.attempt(async () => this.complete(read(code, "answer").ends[0]));
  }

  send(text) {
    try {
      this.#open.send(text);
    } catch {
      this.end("lost");
    }
  }

  close() {
    this.isOver = true;
    this.keepOnly(null);
  }

  keepOnly(kept) {
    for (const [connection, channel] of this.#channels) {
      if (connection === kept) continue;
      this.#channels.delete(connection);
      channel.onopen = channel.onclose = null;
      // An open channel first sends what it holds, and tells the other side.
      channel.close();
      if (channel === this.#open) setTimeout(() => connection.close(), 1000);
      else connection.close();
    }
  }

  async connect() {
    const certificates = [await ownCertificate()];
    if (this.isOver) throw new Error("closed before it began");
    const connection = new RTCPeerConnection({ iceServers: [], certificates });
    const channel = connection.createDataChannel("", { negotiated: true, id: 0 });
    this.#channels.set(connection, channel);
    channel.onmessage = ({ data }) => this.tell("message", typeof data === "string" ? data : "");
    channel.onopen = () => {
      this.#open = channel;
      this.keepOnly(connection);
      channel.onclose = () => this.end("lost");
      // A failed connection's channel still says that it is open.
      connection.onconnectionstatechange = () => connection.connectionState === "failed" && this.end("lost");
      this.tell("open");
    };
    return connection;
  }

  async gather(connection) {
    for (let polls = 0; !this.isOver; polls++) {
      const own = essentials(connection.localDescription.sdp);
      const expectsOne = navigator.onLine && !own.addresses.length;
      if (connection.iceGatheringState === "complete" || polls >= (expectsOne ? POLLS_FOR_ANY : POLLS_FOR_MORE)) {
        if (own.addresses.length) return own;
        break;
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    throw new BadCode("no_network");
  }
}

// The lobby's code: several offers, all of which each phone answers. Each links one phone.
class Invitation extends Source {
  #links = Array.from({ length: OFFERS }, () => new Link());
  #used = 0;
  #number;
  // iOS closes a hidden page's sockets. Other systems don't, so answers are still taken.
  #onWaking = () => document.hidden || this.tell("stale");

  async make() {
    const offers = { kind: "offer", ends: await Promise.all(this.#links.map((link) => link.offer())) };
    this.#number = numberOf(offers);
    this.publish(offers);
    if (!this.isOver) document.addEventListener("visibilitychange", this.#onWaking);
  }

  // Gives a link that is on its way, or the reason why not.
  accept(code) {
    try {
      const { answers, ends } = read(code, "answer");
      const [link, answer] = [this.#links[this.#used], ends[this.#used]];
      if (answers !== this.#number || !link || !answer) return "other_invitation";
      if (++this.#used === OFFERS / 2 + 1) queueMicrotask(() => this.tell("stale"));
      return link.attempt(() => link.complete(answer));
    } catch (error) {
      if (error instanceof BadCode) return error.message;
      throw error;
    }
  }

  close() {
    this.isOver = true;
    document.removeEventListener("visibilitychange", this.#onWaking);
    for (const link of this.#links.slice(this.#used)) link.close();
  }
}

// An answer that the other device already has, and that is put to use only after a drop.
class Dialler extends Link {
  #offer;
  #answer;
  #held;
  #dialled;
  #hasBegun = false;
  #retries = 0;

  async hold(offerCode, answerCode) {
    [this.#offer] = read(offerCode, "offer").ends;
    if (answerCode) return void ([this.#answer] = read(answerCode, "answer").ends);
    this.#held = await this.draftAnswer(this.#offer);
    this.#answer = essentials(this.#held.sdp);
    this.publish({ kind: "answer", ends: [this.#answer] });
  }

  dial(afresh) {
    const held = this.#held;
    if (!this.#answer) return;
    if (!this.#hasBegun) {
      this.#hasBegun = true;
      this.attempt(() => (held ? this.#use(held.connection, held.sdp) : this.#answerAgain()));
    } else if (afresh) this.#answerAgain().catch(() => {});
    // A browser gives an address up after 15 s, and takes it again only under a new number.
    if (!["disconnected", "failed"].includes(this.#dialled?.iceConnectionState)) return;
    for (const candidate of candidates(this.#offer.addresses, ++this.#retries)) {
      this.#dialled.addIceCandidate({ candidate, sdpMid: "0" }).catch(() => {});
    }
  }

  async #use(connection, sdp) {
    await connection.setLocalDescription({ type: "answer", sdp });
    this.keepOnly((this.#dialled = connection));
  }

  // The held answer has gone with its page, so a new one is edited to match it. The standard
  // forbids that, and where a browser refuses, the player scans again.
  async #answerAgain() {
    const { connection, sdp } = await this.draftAnswer(this.#offer);
    const { name, password } = this.#answer;
    const edited = sdp.replace(/(a=ice-ufrag:).*/, `$1${name}`).replace(/(a=ice-pwd:).*/, `$1${password}`);
    await this.#use(connection, edited);
  }
}

export function invite() {
  const invitation = new Invitation();
  return invitation.attempt(() => invitation.make());
}

const early = new Map();

export function answer(code) {
  const begun = early.get(code);
  if (early.delete(code)) return begun;
  const link = new Link();
  async function answerOne(offer) {
    const { connection, sdp } = await link.draftAnswer(offer);
    await connection.setLocalDescription({ type: "answer", sdp });
    return link.gather(connection);
  }
  return link.attempt(async () => {
    const offers = read(code, "offer");
    link.publish({ kind: "answer", answers: numberOf(offers), ends: await Promise.all(offers.ends.map(answerOne)) });
  });
}

// The next `answer` to this code takes the same link over.
export function answerEarly(code) {
  early.set(code, answer(code));
  return early.get(code);
}

export function standBy() {
  const link = new Link();
  return link.attempt(async () => link.publish({ kind: "offer", ends: [await link.offer()] }));
}

export function holdAnswer(offer, answer) {
  const link = new Dialler();
  return link.attempt(() => link.hold(offer, answer));
}
