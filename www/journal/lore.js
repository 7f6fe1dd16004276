// What the journal says of each creature, in the order that they are met.

/**
 * Its symbol, the first depth at which it lives, and its page.
 * @type {Record<Exclude<import('../core/voidwalker.js').CreatureKind, 'monster'>, [string, number, string]>}
 */
// prettier-ignore
export const LORE = {
  skull: ['☠', 1, 'He asked each of them one question. They still go about looking for the answer.'],
  rat: ['r', 1, 'The only subjects who did well out of the flood.'],
  drowned: ['d', 1, 'They went down to the cellars to find her. Anyone small and warm will do.'],
  bloat: ['b', 2, 'The cellarer, who would not leave the wine. It has been working in him ever since.'],
  hound: ['h', 3, 'They were given her glove to smell, and have not been called off.'],
  archer: ['}', 3, 'Posted on the garden wall, with orders to shoot the sun if it rose.'],
  cultist: ['c', 4, 'They told the king that the dead are below. It paid too well to take back.'],
  mimic: ['m', 4, 'Her toy chest. Nobody has fed it a secret in years.'],
  warden: ['W', 4, 'He looked away for one minute, one spring. He has not blinked since.'],
  bat: ['v', 5, 'They came up out of the last shaft, from a place where nothing should have been alive.'],
  sapper: ['p', 5, 'Paid by the yard, and still owed for nine years.'],
  brute: ['B', 6, 'The foreman had the armour riveted on, so that no shift need ever end.'],
  knight: ['N', 7, 'Sworn to serve until death. The Abbess has ruled on what that means.'],
  spider: ['x', 7, 'They sew the shrouds, and do not like to see one go to waste.'],
  bishop: ['‡', 8, 'He forgives every wound, provided that it was taken for the crown.'],
  abbess: ['A', 8, 'She only held the scales. She tells herself so on the hour, every hour.'],
  wraith: ['w', 9, 'What the king gave up had to go somewhere. This one may be his sleep.'],
  king: ['K', 10, 'He gave all that he was to have her back, and left nobody to be glad.'],
};
