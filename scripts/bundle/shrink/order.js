// A near match is cheaper to code than a far one, so each function should follow those that it is most like.

/** Bytes. Functions are alike by the strings of this length that they share. */
const PHRASE = 4;
/** How many bytes of the latest functions the next is compared with. */
const WINDOW = 1000;

/** @param {Buffer} body */
function phrasesOf(body) {
  const text = body.toString('latin1');
  return new Set(Array.from(text.slice(PHRASE - 1), (_, start) => text.slice(start, start + PHRASE)));
}

/**
 * The indices of `bodies`, in an order that compresses well.
 * @param {Buffer[]} bodies
 */
export function alikeTogether(bodies) {
  /** @typedef {{ users: number[], inWindow: number }} Phrase */
  /** @type {Map<string, Phrase>} */
  const known = new Map();
  const phrases = bodies.map((body, index) => {
    return [...phrasesOf(body)].map((text) => {
      const phrase = known.get(text) ?? { users: [], inWindow: 0 };
      known.set(text, phrase);
      phrase.users.push(index);
      return phrase;
    });
  });
  /** A rare phrase counts for more, as a common one is near anyway. @param {Phrase} phrase */
  const weight = ({ users }) => (users.length > 1 ? users.length ** -0.5 : 0);
  const totals = phrases.map((own) => own.reduce((sum, phrase) => sum + weight(phrase), 1));
  // For each function, the share of its phrases that are in the window.
  const likeness = bodies.map(() => 0);

  /** @type {(index: number, change: 1 | -1) => number} */
  const changeWindow = (index, change) => {
    for (const phrase of phrases[index]) {
      const gain = (Math.sign(phrase.inWindow + change) - Math.sign(phrase.inWindow)) * weight(phrase);
      phrase.inWindow += change;
      if (gain) for (const user of phrase.users) likeness[user] += gain / totals[user];
    }
    return change * bodies[index].length;
  };

  const [left, order] = [new Set(bodies.keys()), /** @type {number[]} */ ([])];
  for (let oldest = 0, bytes = 0; left.size > 0;) {
    const next = [...left].reduce((best, index) => (likeness[index] > likeness[best] ? index : best));
    left.delete(next);
    order.push(next);
    bytes += changeWindow(next, 1);
    while (bytes - bodies[order[oldest]].length > WINDOW) bytes += changeWindow(order[oldest++], -1);
  }
  return order;
}
