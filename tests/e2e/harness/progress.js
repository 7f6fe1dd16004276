// A profile with some progress in it, on a day that stands still.

import { readFileSync } from 'node:fs';

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8').trim();
/** It has the witch, two rungs, two past runs, and a try at the daily of 2 February 2030. */
export const PROGRESS = JSON.parse(fixture('progress-1.json')).entries;
export const saved = (boss) => ({ 'run:1': `1 ${fixture(`save-3-${boss}.txt`)}` });

export const stored = (tab, name) =>
  tab.run((name) => JSON.parse(localStorage.getItem(`voidwalker:${name}`))?.values, name);

/** From the next page on, it is a second to midnight on 3 February 2030, until `window.now` is changed. */
export async function stopTheClock(tab) {
  await tab.takeOverDisplay();
  await tab.page.evaluateOnNewDocument(() => {
    window.now = Date.UTC(2030, 1, 3, 23, 59, 59);
    window.Date = class extends Date {
      static now = () => window.now;
      constructor(time = window.now) {
        super(time);
      }
    };
  });
}

export async function openWith(tab, entries, query = '') {
  await stopTheClock(tab);
  await tab.visit('');
  await tab.run((entries) => {
    for (const [name, text] of Object.entries(entries)) localStorage.setItem(`voidwalker:${name}`, text);
  }, entries);
  await tab.open(query);
}
