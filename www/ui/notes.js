// The part of the HUD that holds all that is written in play. It lies clear of the fight, and so has little room.

/** What gets room first. Of two that match alike, the later does. */
const PRIORITIES = [
  '.race.is-by-points',
  '.offer',
  '.speech p',
  '.boss',
  '.click-prompt',
  '.prompt',
  '.lesson',
  '.prize',
  '.banner p',
  '.captions p',
  '.message',
  '.task',
  '.race:not(.is-by-points)',
];

/**
 * Hides what does not fit, from sight only.
 * @param {HTMLElement} notes
 */
function fit(notes) {
  const matches = PRIORITIES.flatMap((selector) => [...notes.querySelectorAll(selector)].reverse());
  const parts = matches.filter((part) => part.textContent);
  const overflows = () => notes.scrollHeight > notes.clientHeight;
  for (const part of notes.querySelectorAll('.has-no-room')) part.classList.remove('has-no-room');
  if (parts.length < 2 || !overflows()) return;
  const others = parts.slice(1);
  for (const part of others) part.classList.add('has-no-room');
  for (const part of others) {
    part.classList.remove('has-no-room');
    part.classList.toggle('has-no-room', overflows());
  }
}

/**
 * Fits the notes again whenever they or their room change.
 * @param {HTMLElement} notes
 * @param {AbortSignal} signal
 */
export function keepFitted(notes, signal) {
  const [changes, resizes] = [new MutationObserver(() => fit(notes)), new ResizeObserver(() => fit(notes))];
  changes.observe(notes, { subtree: true, childList: true, characterData: true });
  resizes.observe(notes);
  signal.addEventListener('abort', () => [changes, resizes].forEach((observer) => observer.disconnect()));
}
