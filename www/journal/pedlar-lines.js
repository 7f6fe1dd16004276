// What the pedlar can say of a player's runs. {killer} has its article, and {Killer} a capital too.

/** @import { Cause } from '../core/voidwalker.js' */

/** @typedef {'won' | 'repeated' | 'deepest' | 'short' | 'pastVictory' | 'any'} Topic */

/** In a camp, of the run before. `any` has enough for ten runs. @type {Record<Topic, string[]>} */
export const IN_CAMP = {
  won: [
    'You won, and you came back. I had the tent half down.',
    'I saw the morning you made. It did not keep, but it was a good one.',
    'The crown is back on the throne, I am afraid. You know the way.',
  ],
  repeated: [
    '{Killer} again. That is {times} times. People will think that you are courting.',
    '{times} times now, {killer}. I have stopped asking who it was.',
    'I make it {times} to {killer}. It need only be one to you.',
  ],
  deepest: [
    'Depth {depth}, last time. Your best. I told everyone, which is to say the fire.',
    'You had never been as far as depth {depth}. It suited you, until {killer}.',
    'I had to walk down to depth {depth} for your boots. I did not mind.',
  ],
  short: [
    'Depth {depth} last time, from one who has seen {best}. We need not speak of it.',
    'I waited for you at depth {best}, and you stopped at {depth}. I ate your supper.',
  ],
  pastVictory: [
    'You have slain a king, and then {killer} got you. I tell only the first half.',
    'He remembers losing to you. I think that he is looking forward to it.',
  ],
  any: [
    'I heard about {killer}. Sit down. You are looking much better.',
    '{Killer}, at depth {depth}. I keep a book. It is not a cruel book.',
    'I found your things at depth {depth}. Some of them may look familiar, and cost more.',
    'Last time it was {killer}. Try to bring me something new.',
    'You left a mark at depth {depth}. I have put a rug over it.',
    'I said a few words over you, after {killer}. Mostly prices, but I meant them.',
    'Back already? After {killer}, most people take a week.',
    'I had a coin on you against {killer}. I have put another on today.',
    'They still talk of you at depth {depth}. Those that have jaws.',
    'No hard feelings toward {killer}, I hope. They weigh so much, on the stairs.',
    'I kept the fire in, after {killer}. I thought that you would be back.',
  ],
};

/** In a camp below the player's best depth. That only rises, so each depth from 1 has its own line. */
export const FURTHER_THAN_EVER = [
  'So this is what you look like upright. You have never come so far.',
  'Past depth 2 at last. I had begun to think of moving the shop.',
  'Further than you have ever been. Wipe your feet: it is all new from here.',
  'Depth 4 used to be the end of you. Look at you now. Buy something.',
  'More than halfway, for the first time. I have got out the good cup.',
  'You have never been this deep. Nor have most of my prices.',
  'Nobody has come this far in years, and that includes you.',
  'Further than ever. I have nothing to say that is not goodbye, so look at the stalls.',
];

/** On the end screen, of the run that has just ended. `any` has enough for ten runs. @type {Record<Topic, string[]>} */
export const AT_THE_END = {
  won: ['Well. I shall have to find another hole.', 'Go on up. I will put out the fire.', 'Keep the change.'],
  repeated: [
    '{Killer} again. That is {times}.',
    '{times} times, {killer}. Shall I introduce you?',
    'That is {times} to {killer}. It cannot last.',
  ],
  deepest: [
    'Depth {depth}. You have never died so far down.',
    'Your best yet. I mean that kindly.',
    'Depth {depth}! I shall need a longer rope.',
  ],
  short: ['You have seen depth {best}. It is still there.', 'A short one. I had not got the kettle on.'],
  pastVictory: ['And you a slayer of kings. I saw nothing.'],
  any: [
    'Up you get. The stairs are where you left them, roughly.',
    'I will mind your things. Some of them I will sell.',
    'That looked worse than it was. No, it did not.',
    'I have seen it done worse, and by a bishop.',
    'No charge for that one.',
    'You were doing well until the end. They all are.',
    'I will keep the fire in.',
    'Once more? I am not going anywhere.',
    'Leave the boots. I have a buyer.',
    'It is only death. It does not take, down here.',
    'I shall put that down as practice.',
  ],
};

/** On the end screen. @type {Partial<Record<Cause, string>>} */
export const OF_KILLER = {
  skull: 'It only wanted to ask you something.',
  rat: 'A rat. I shall say that it was several.',
  cultist: 'They do practise, you know. It is all they do.',
  brute: 'Nothing personal. He is paid by the shift.',
  mimic: 'If it is free and has hinges, it is not mine.',
  bloat: 'That will not wash out. I have tried.',
  drowned: 'They only wanted to hold on to someone.',
  archer: 'He took you for the sun. It is a compliment.',
  hound: 'They were good dogs once. They think they still are.',
  bat: 'I did once try to sell you a hat.',
  sapper: 'I sold him that powder. I am sorry that it was good.',
  spider: 'At least you will be nicely wrapped.',
  knight: 'He will feel badly about it. He always does.',
  bishop: 'He forgives you, if that is any help.',
  wraith: 'It was not even a hard push.',
  blot: 'You have a little something. Everywhere.',
  scribe: 'He has spelt your name wrong, too.',
  monster: 'She used to leave a candle lit. Now you know why.',
  warden: 'A pinch of salt. I did mention it.',
  abbess: 'It is a very good bell. I cannot apologise for the bell.',
  censor: 'I would say what happened, but he has struck it out.',
  king: 'He asked me your name, afterwards.',
  spikes: 'The holes in the floor are not for drainage.',
  void: 'I listened, but I never heard you land.',
  lava: 'You did say that your feet were cold.',
  rubble: 'The roof was on my list.',
  fire: 'I sell embers. I do not say where to stand.',
  cask: 'That was not the wine.',
  corpse: 'Some people will have the last word.',
};
