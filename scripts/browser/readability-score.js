// Marks answers to the views of `scripts/readability`. Arguments: the truth, and a file of answers.

import { readFileSync } from 'node:fs';

/** @typedef {'left' | 'middle' | 'right'} Third */
/** @typedef {{ enemies: number, hazard: Third | null, way: Third | null }} Answer */
/** @typedef {{ enemies: { cells: number }[], hazards: number[], way: number | null }} Truth */

/** @type {Third[]} */
const THIRDS = ['left', 'middle', 'right'];
const THIRD_COLUMNS = 160 / 3;
/** An enemy or a hazard that shows in fewer cells than this may be missed. */
const LEAST_CELLS = 12;
/** A way that is within this many columns of a third counts as in it. */
const LEEWAY = 8;

/** For each question: whether a view has something to find, and whether an answer is right.
 * @type {Record<string, (truth: Truth, answer: Answer) => [boolean, boolean]>} */
const QUESTIONS = {
  enemies({ enemies }, answer) {
    const plain = enemies.filter(({ cells }) => cells >= LEAST_CELLS).length;
    return [plain > 0, plain <= answer.enemies && answer.enemies <= enemies.length];
  },
  hazard({ hazards }, { hazard }) {
    const isPlain = hazards.some((cells) => cells >= LEAST_CELLS);
    return [isPlain, hazard ? hazards[THIRDS.indexOf(hazard)] > 0 : !isPlain];
  },
  way({ way }, answer) {
    if (way === null) return [false, true];
    const middle = answer.way ? (THIRDS.indexOf(answer.way) + 0.5) * THIRD_COLUMNS : Infinity;
    return [true, Math.abs(way - middle) <= THIRD_COLUMNS / 2 + LEEWAY];
  },
};

const [truths, answers] = /** @type {[Truth[], Answer[]]} */ (
  process.argv.slice(2).map((path) => JSON.parse(readFileSync(path, 'utf8')))
);
if (answers?.length !== truths.length)
  throw new Error(`Give a file with a list of ${truths.length} answers.`);
for (const [name, judge] of Object.entries(QUESTIONS)) {
  const marks = truths.map((truth, number) => judge(truth, answers[number]));
  const share = (/** @type {typeof marks} */ some) =>
    `${some.filter(([, isRight]) => isRight).length}/${some.length}`;
  const wrong = marks.flatMap(([, isRight], number) => (isRight ? [] : number));
  console.log(
    `${name}: ${share(marks)}, or ${share(marks.filter(([has]) => has))} where there is one. Wrong: ${wrong.join(' ') || 'none'}`,
  );
}
