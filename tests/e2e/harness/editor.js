// Working the editor.

export const ROOM = '#######\n#@....#\n#.....#\n#....>#\n#######\n';

export const text = (tab) => tab.run(() => game.shadowRoot.querySelector('.editor textarea').value);

export async function edit(tab, dungeon) {
  await tab.takeOverDisplay();
  await tab.open('mode=custom');
  await tab.run((dungeon) => game.loadDungeon(dungeon).then(() => game.pause()), dungeon);
  await tab.click(/edit this level/);
  await tab.sees('.diagnostics', /sound/);
}

/** The middle of a letter, as the browser has laid it out. */
export const middleOf = (tab, line, column) =>
  tab.run(
    (line, column) => {
      const area = game.shadowRoot.querySelector('.editor textarea');
      const [{ left, top }, size] = [
        area.getBoundingClientRect(),
        parseFloat(getComputedStyle(area).fontSize),
      ];
      return [
        left + 4 + (column - 0.5) * size - area.scrollLeft,
        top + 4 + (line - 0.5) * size - area.scrollTop,
      ];
    },
    line,
    column,
  );

export async function drag(tab, from, to, button = 'left') {
  await tab.page.mouse.move(...(await middleOf(tab, ...from)));
  await tab.page.mouse.down({ button });
  await tab.page.mouse.move(...(await middleOf(tab, ...to)));
  await tab.page.mouse.up({ button });
}
