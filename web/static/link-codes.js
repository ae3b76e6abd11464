// What two browsers must tell each other to link, as a short code. docs/phones.md has the format.

const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const ICE_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const PRIME = 32749n;
const CHECK = 32n ** 3n;
const VERSION = 1;
const KINDS = ["offer", "answer"];
const MOST_ADDRESSES = 4;
const MOST_ENDS = 7;
const MOST_HOSTS = MOST_ADDRESSES * MOST_ENDS;
const LONGEST_CODE = 2000;

export const hex = (bytes) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
const fromHex = (digits) => digits.match(/../g).map((pair) => parseInt(pair, 16));

// The best first. A browser with no leave to use the camera hides its address behind a .local name.
const HOSTS = [
  {
    pattern: /^\d+(\.\d+){3}$/,
    size: 4,
    toBytes: (host) => host.split(".").map(Number),
    toText: (bytes) => bytes.join("."),
  },
  {
    pattern: /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.local$/,
    size: 16,
    toBytes: (host) => fromHex(host.slice(0, 36).replaceAll("-", "")),
    toText: (bytes) => hex(bytes).replace(/(.{8})(.{4})(.{4})(.{4})(.*)/, "$1-$2-$3-$4-$5.local"),
  },
  {
    pattern: /^[\da-f]*(:[\da-f]*){2,7}$/,
    size: 16,
    toBytes(host) {
      const [left, right = []] = host.split("::").map((half) => half.split(":").filter(Boolean));
      const groups = [...left, ...Array(8 - left.length - right.length).fill(""), ...right];
      return fromHex(groups.map((group) => group.padStart(4, "0")).join(""));
    },
    toText: (bytes) => hex(bytes).match(/.{4}/g).join(":"),
  },
];

const formOf = (host) => HOSTS.findIndex(({ pattern }) => pattern.test(host));

// Its message is the cause: "mistyped" or "other_version".
export class BadCode extends Error {}

// One end of a connection: all of its description that the other side can't work out for itself.
export function essentials(sdp) {
  const field = (name) => sdp.match(new RegExp(`^a=${name}(\\S+)`, "m"))[1];
  const addresses = [...sdp.toLowerCase().matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gm)]
    .map(([, host, port]) => ({ host, port: Number(port) }))
    .filter(({ host }) => formOf(host) >= 0)
    .toSorted((one, other) => formOf(one.host) - formOf(other.host))
    .slice(0, MOST_ADDRESSES);
  const fingerprint = fromHex(field("fingerprint:sha-256 ").replaceAll(":", ""));
  return { name: field("ice-ufrag:"), password: field("ice-pwd:"), fingerprint, addresses };
}

export function candidates(addresses, batch = 0) {
  return addresses.map(({ host, port }, n) => `candidate:${batch * MOST_ADDRESSES + n} 1 udp ${2122260223 - 256 * n} ${host} ${port} typ host`);
}

// `setup` is "active" for the side that begins the encryption's handshake, and "passive" for the other.
export function description({ name, password, fingerprint, addresses }, setup) {
  const lines = [
    "v=0",
    "o=- 1 1 IN IP4 0.0.0.0",
    "s=-",
    "t=0 0",
    "a=group:BUNDLE 0",
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
    "c=IN IP4 0.0.0.0",
    "a=mid:0",
    "a=sctp-port:5000",
    `a=ice-ufrag:${name}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${hex(fingerprint).toUpperCase().match(/../g).join(":")}`,
    `a=setup:${setup}`,
    ...candidates(addresses).map((candidate) => `a=${candidate}`),
  ];
  return lines.join("\r\n") + "\r\n";
}

// By this an answer says which code it is for.
export function numberOf({ ends: [{ name }] }) {
  return [...name].reduce((sum, letter) => (sum * 67 + ICE_LETTERS.indexOf(letter)) % 65536, 0);
}

// A code holds one or more ends of one device, so they share a fingerprint, and mostly their hosts.
export function write({ kind, answers = 0, ends }) {
  let number = 0n;
  let span = 1n;
  function put(digit, base) {
    number += BigInt(digit) * span;
    span *= BigInt(base);
  }
  function putEach(items, most, putOne) {
    put(items.length, most + 1);
    items.forEach(putOne);
  }
  const hosts = [...new Set(ends.flatMap(({ addresses }) => addresses.map(({ host }) => host)))];
  put(VERSION, 16);
  put(KINDS.indexOf(kind), 4);
  if (kind === "answer") put(answers, 65536);
  for (const byte of ends[0].fingerprint) put(byte, 256);
  putEach(hosts, MOST_HOSTS, (host) => {
    put(formOf(host), HOSTS.length);
    for (const byte of HOSTS[formOf(host)].toBytes(host)) put(byte, 256);
  });
  putEach(ends, MOST_ENDS, ({ name, password, addresses }) => {
    for (const word of [name, password]) putEach([...word], 256, (letter) => put(ICE_LETTERS.indexOf(letter), 64));
    putEach(addresses, MOST_ADDRESSES, ({ host, port }) => {
      put(hosts.indexOf(host), hosts.length);
      put(port, 65536);
    });
  });
  put(1, 2); // So that the end can be told from a run of zeros.
  const whole = number * CHECK + ((PRIME + 1n - ((number * CHECK) % PRIME)) % PRIME);
  return [...whole.toString(32)].map((digit) => ALPHABET[parseInt(digit, 32)]).join("");
}

// Throws BadCode unless it is whole, and of this kind.
export function read(code, kind) {
  const digits = [...code.replace(/\s/g, "").toUpperCase()].map((letter) => ALPHABET.indexOf(letter));
  expect(digits.length <= LONGEST_CODE && !digits.includes(-1), "mistyped");
  const whole = digits.reduce((sum, digit) => sum * 32n + BigInt(digit), 0n);
  expect(whole % PRIME === 1n && digits.length > 64, "mistyped");
  let rest = whole / CHECK;
  function take(base) {
    expect(base > 0, "mistyped");
    const digit = Number(rest % BigInt(base));
    rest /= BigInt(base);
    return digit;
  }
  const takeEach = (most, takeOne) => Array.from({ length: take(most + 1) }, takeOne);
  const bytes = (length) => Array.from({ length }, () => take(256));
  const word = () => takeEach(256, () => ICE_LETTERS[take(64)]).join("");
  expect(take(16) === VERSION, "other_version");
  expect(KINDS[take(4)] === kind, "mistyped");
  const answers = kind === "answer" ? take(65536) : 0;
  const fingerprint = bytes(32);
  const hosts = takeEach(MOST_HOSTS, () => {
    const { size, toText } = HOSTS[take(HOSTS.length)];
    return toText(bytes(size));
  });
  const address = () => ({ host: hosts[take(hosts.length)], port: take(65536) });
  const end = () => ({ name: word(), password: word(), fingerprint, addresses: takeEach(MOST_ADDRESSES, address) });
  const ends = takeEach(MOST_ENDS, end);
  expect(ends.length && rest === 1n, "mistyped");
  return { answers, ends };
}

function expect(holds, cause) {
  if (!holds) throw new BadCode(cause);
}
