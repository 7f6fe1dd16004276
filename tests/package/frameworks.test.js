// The package in Node, React, Vue and TypeScript's JSX.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { build } from 'esbuild';
import { createElement } from 'react';
import { renderToString as renderReact } from 'react-dom/server';
import { createSSRApp, h } from 'vue';
import { renderToString as renderVue } from 'vue/server-renderer';
import { chromiumTest } from '../e2e/harness/browsers.js';

const HALL = 'title: A <b> & "hall"\n\n#####\n#@.>#\n#####\n';

/** Each defines `render(props)`, which hydrates if the server has filled the page. */
const APPS = {
  React: {
    script: `import { createElement, StrictMode } from 'react';
      import { flushSync } from 'react-dom';
      import { createRoot, hydrateRoot } from 'react-dom/client';
      const onlevelchange = ({ detail }) => (document.title = detail.level);
      let root;
      window.render = (props) => flushSync(() => {
        const tree = createElement(StrictMode, {}, createElement('void-walker', { tabIndex: 0, onlevelchange, ...props }));
        if (!root && app.hasChildNodes()) root = hydrateRoot(app, tree);
        else (root ??= createRoot(app)).render(tree);
      });`,
    onServer: (props) => renderReact(createElement('void-walker', { tabIndex: 0, ...props })),
  },
  Vue: {
    script: `import { createApp, createSSRApp, nextTick, shallowRef } from 'vue/dist/vue.esm-bundler.js';
      const props = shallowRef();
      window.render = (next) => {
        const isFirst = !props.value;
        props.value = next;
        if (isFirst) (app.hasChildNodes() ? createSSRApp : createApp)({
          compilerOptions: { isCustomElement: (tag) => tag === 'void-walker' },
          setup: () => ({ props, show: ({ detail }) => (document.title = detail.level) }),
          template: '<void-walker v-bind="props" @levelchange="show" />',
        }).mount(app);
        return nextTick();
      };`,
    onServer: (props) => renderVue(createSSRApp({ render: () => h('void-walker', props) })),
  },
};

/** The development builds, whose warnings fail a test. */
async function openApp(tab, script, html = '') {
  const { outputFiles } = await build({
    stdin: { contents: `import 'voidwalker'; ${script}`, resolveDir: '.' },
    alias: { voidwalker: resolve('dist/voidwalker.inline.js') },
    define: { 'process.env.NODE_ENV': '"development"' },
    bundle: true,
    format: 'esm',
    write: false,
  });
  tab.site.add('/app.js', { type: 'text/javascript', body: outputFiles[0].text });
  tab.site.add('/app', {
    body: `<!doctype html><script type="module" src="app.js"></script><div id="app">${html}</div>`,
  });
  await tab.page.goto(tab.site.url('/app'));
}

const render = (tab, props) =>
  tab.run(async (props) => {
    await window.render(props);
    await game.ready;
    return game.state();
  }, props);

for (const [name, { script, onServer }] of Object.entries(APPS)) {
  chromiumTest(`in ${name}, props choose the run and change it`, async (tab) => {
    await openApp(tab, script);
    let state = await render(tab, { seed: 'ember', level: 2, autostart: false });
    assert.deepEqual([state.seed, state.level, state.phase], ['ember', 2, 'title']);
    state = await render(tab, { seed: 'frost', autostart: '' });
    assert.deepEqual([state.seed, state.level, state.phase], ['frost', 1, 'playing']);
    await tab.run(() => game.step(['next-level']));
    assert.equal(await tab.page.title(), '2');
    assert.equal((await render(tab, { seed: 'frost', autostart: '', title: 'Rendered again' })).level, 2);

    assert.equal((await render(tab, { source: HALL, rules: 1 })).mode, 'custom');
    assert.match(await tab.shown('.title'), /A <b> & "hall"/);

    tab.site.add('/x.vwr', { body: readFileSync('tests/fixtures/replays/abyss.vwr') });
    assert.equal((await render(tab, { replay: 'x.vwr', loop: true })).mode, 'abyss');
    assert.match(await tab.shown('.film'), /Race it/);
    assert.equal((await render(tab, {})).mode, 'descent');
    assert.equal(await tab.shown('[role^=alert]'), '');
    await tab.run(() => game.step(['forward'], 5));
    assert.match(await tab.run(async () => (await game.replay()).name), /\.vwr$/);
  });

  chromiumTest(`${name} hydrates what its server rendered`, async (tab) => {
    const props = { source: HALL, autostart: false };
    await openApp(tab, script, await onServer(props));
    await tab.run(() => game.ready);
    const { mode, phase } = await render(tab, props);
    assert.deepEqual([mode, phase], ['custom', 'title']);
    assert.match(await tab.shown('.title'), /A <b> & "hall"/);
    assert.equal((await render(tab, { mode: 'hunt' })).mode, 'hunt');
  });
}

const folders = [];
after(() => folders.forEach((folder) => rmSync(folder, { recursive: true })));

/** A project that has the package and `others` installed. */
function project(...others) {
  const folder = mkdtempSync(join(tmpdir(), 'voidwalker-project-'));
  folders.push(folder);
  for (const path of ['package.json', 'www/public.d.ts', 'dist/voidwalker.inline.js'])
    cpSync(path, join(folder, 'node_modules/voidwalker', path));
  mkdirSync(join(folder, 'node_modules/@types'));
  for (const name of others) symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name));
  return folder;
}

function runNode(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr.slice(-2000));
  return stdout;
}

function checkTypes(folder, file, text) {
  writeFileSync(join(folder, file), text);
  const options = '--noEmit --strict --skipDefaultLibCheck --target es2022 --module preserve --jsx react-jsx';
  runNode(folder, resolve('node_modules/typescript/bin/tsc'), ...options.split(' '), file);
}

test('Node imports the package and the plain module, and gains no global', () => {
  for (const module of ['voidwalker', resolve('dist/voidwalker.js')]) {
    const script = `const before = Reflect.ownKeys(globalThis).length;
      const { VoidWalker } = await import(${JSON.stringify(module)});
      console.log(typeof VoidWalker, String(Reflect.ownKeys(globalThis).length - before));`;
    assert.equal(runNode(project(), '--input-type=module', '--eval', script), 'function 0\n');
  }
});

test('TSX knows the tag, its props, its events and its ref', () => {
  checkTypes(
    project('react', '@types/react'),
    'game.tsx',
    `import { useRef } from 'react';
    import type { VoidWalker } from 'voidwalker';

    export function Game() {
      const game = useRef<VoidWalker>(null);
      const save = async (): Promise<File | undefined> => game.current?.replay();
      if (game.current) game.current.replay = 'x.vwr';
      return <>
        <void-walker ref={game} key="a" className="wide" mode="abyss" level={2} rules="1" autostart={false}
          replay="x.vwr" source="#@>#" onClick={save} ongameover={({ detail }) => detail.score.toFixed()} />
        {/* @ts-expect-error There is no such mode. */}
        <void-walker mode="tetris" />
        {/* @ts-expect-error There is no such attribute. */}
        <void-walker sed="ember" />
      </>;
    }`,
  );
});

test('the types need none of React’s', () => {
  for (const installed of [[], ['react']])
    checkTypes(
      project(...installed),
      'game.ts',
      "import 'voidwalker'; export const level: number = document.createElement('void-walker').level;",
    );
});
