import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import sharp from 'sharp';
import { DIST } from '../../scripts/browser/launch.js';
import { declaredHome, withHome } from '../../scripts/bundle/home.js';
import { browserTest, chromiumTest } from './harness/browsers.js';
import {
  bareView,
  brightnessOf,
  countFilms,
  decodeClip,
  difference,
  fileMade,
  installShareSheet,
  make,
  sizeOf,
} from './harness/media.js';
import { holdPhone } from './harness/phone.js';
import { stepUntil } from './harness/scenes.js';
import { beCaught, loadReplay } from './harness/sharing.js';

const ENCODER = '/voidwalker.encoder.js';
const [PICTURE, CLIP, CELLS] = [
  [1920, 1200],
  [1280, 800],
  [160, 50],
];
const FRAME_RATE = 20;
const NOTE = '.media > .note';
/** A skull comes at the player, who can then turn to the walls. */
const FIGHT = 'title: قبر <b>Zoé 墓\n##########\n#@....s..#\n#........#\n#.......>#\n##########';

const codeOf = (tab, method) => tab.run((method) => game[method]().catch(({ code }) => code), method);

/** Records what is written on canvases: a frame's `glyphs`, and the lines that are `written` below it. */
const readCaptions = (tab) =>
  tab.run(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    [window.glyphs, window.written] = ['', new Set()];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      if (text.length > 1) window.written.add(text.replace(/\p{Bidi_C}/gu, ''));
      else window.glyphs += text;
      fillText.call(this, text, ...rest);
    };
  });

/** Waits for the file, and shares it. */
async function share(tab) {
  await tab.sees(NOTE, /MB/);
  await tab.click(/^share$/);
  return fileMade(tab.page);
}

browserTest('a picture is the view, letter for letter, in each look and shape', async (tab, context) => {
  for (const [query, size] of [
    ['mode=abyss&seed=ember', PICTURE],
    ['mode=hunt&seed=ember&look=classic', [1920, 950]],
  ]) {
    await tab.play(query);
    await tab.run(() => game.step(['forward'], 20));
    await bareView(tab, ...size);
    await tab.run(() => game.step(['interact'], 6));
    const [{ name, type, bytes }, view] = [await make(tab.page, 'picture'), await tab.page.screenshot()];
    assert.match(`${name} ${type}`, /^voidwalker-\w+-ember\.png image\/png$/);
    assert.deepEqual(await sizeOf(bytes), size);
    await tab.run(() => game.step(['turn-left'], 2));
    const [same, later] = [
      await difference(bytes, view, size),
      await difference(bytes, await tab.page.screenshot(), size),
    ];
    context.diagnostic(
      `${query}: ${same.toFixed(2)} from the view, ${later.toFixed(2)} from two ticks later`,
    );
    assert.ok(same < 3 && same < later / 2, `${same}, ${later}`);
  }
  assert.ok(!tab.site.requests.includes(ENCODER));
});

browserTest('blocks join with no seam in a picture, whatever the shape of the cells', async (tab) => {
  await tab.play();
  await tab.run(async () => {
    const { Engine, palette } = await import('/core/voidwalker.js');
    const [, ink] = palette().match(/\.(\w+)\{color:#e8e8e8\}/);
    const blocks = `<span class=${ink}>${Array(50).fill('█'.repeat(160)).join('\n')}</span>`;
    Engine.prototype.html = (layer) => (layer === 'world' ? blocks : '');
  });
  for (const height of [600, 800, 850]) {
    await bareView(tab, 1280, height);
    const { channels } = await sharp((await make(tab.page, 'picture')).bytes).stats();
    assert.deepEqual([channels[0].min, channels[0].max], [0xe8, 0xe8], `at ${height}`);
  }
});

browserTest(
  'a clip plays the last seconds, frame for frame, and leaves the run as it was',
  async (tab, context) => {
    await tab.play('mode=abyss&seed=ember');
    await tab.run(() => game.step([], 0));
    await bareView(tab, ...CLIP);
    const stepTo = (tick) => tab.run((tick) => game.step(['turn-right'], tick - game.state().tick), tick);
    // The clip is of ticks 30 to 330.
    const [indices, views] = [[10, 90], []];
    for (const index of indices)
      for (const near of [index - 1, index, index + 1]) {
        await stepTo(30 + 3 * near);
        views.push(await tab.page.screenshot());
      }
    await stepTo(330);
    await countFilms(tab);
    await tab.run(async () => {
      const { prototype } = (await import('/core/voidwalker.js')).Engine;
      const { draw } = prototype;
      window.drawn = [];
      prototype.draw = function () {
        draw.call(this);
        const layers = [...game.shadowRoot.querySelector('.screen').children];
        window.drawn.push(layers.map(({ className }) => this.html(className)));
      };
    });
    const snapshot = () => tab.run(() => [game.state(), game.text(), window.films.size]);
    const before = await snapshot();

    const { name, type, bytes } = await make(tab.page, 'clip');
    assert.deepEqual(await snapshot(), before);
    assert.match(`${name} ${type}`, /^voidwalker-abyss-ember\.(mp4|webm) video\/\1$/);
    const h264 = { codec: 'avc1.640020', width: 1280, height: 800 };
    const hasH264 = await tab.run(
      async (config) => (await VideoEncoder.isConfigSupported(config)).supported,
      h264,
    );
    // Firefox may offer it, and then fail.
    if (hasH264 && tab.browserName === 'chromium') assert.equal(type, 'video/mp4');
    assert.ok(bytes.length < 8e6 && bytes.includes(type === 'video/mp4' ? 'avc1' : 'V_VP'));
    const { duration, frames } = await decodeClip(
      tab,
      indices.map((index) => (index + 0.5) / FRAME_RATE),
    );
    assert.ok(Math.abs(duration - 5) < 0.11, `${duration} s`);
    for (const [place, frame] of frames.entries()) {
      assert.deepEqual(await sizeOf(frame), CLIP);
      const [earlier, own, later] = await Promise.all(
        views.slice(3 * place, 3 * place + 3).map((view) => difference(frame, view, CELLS)),
      );
      assert.ok(own < earlier && own < later, `${earlier}, ${own}, ${later}`);

      await tab.run((index) => {
        const layers = [...game.shadowRoot.querySelector('.screen').children];
        layers.forEach((layer, place) => (layer.innerHTML = window.drawn[index][place]));
      }, indices[place]);
      const source = await brightnessOf(await tab.page.screenshot());
      // Half a row lower, the colours are much the same, and the letters are not.
      const lowered = await sharp(await sharp(source).extend({ top: 8 }).toBuffer())
        .extract({ left: 0, top: 0, width: 1280, height: 800 })
        .toBuffer();
      const decoded = await brightnessOf(frame);
      const [error, offset] = [
        await difference(decoded, source, CLIP),
        await difference(decoded, lowered, CLIP),
      ];
      context.diagnostic(
        `${type}, ${bytes.length} bytes: ${error.toFixed(2)} from its frame, ${offset.toFixed(2)} when offset`,
      );
      assert.ok(error < 8 && error < 0.6 * offset, `${error}, ${offset}`);
    }
  },
);

chromiumTest(
  'the pause menu shares the fight and the result, and finds it again in the run’s film',
  async (tab) => {
    await tab.takeOverDisplay();
    await tab.open();
    await tab.run((text) => game.loadDungeon(text), FIGHT);
    await tab.run(() => {
      while (game.state().enemies.length > 0 && game.state().tick < 900)
        for (const actions of [['forward', 'interact'], []]) game.step(actions, 8);
      game.step(['turn-left'], 35);
      game.step([], 600);
      game.pause();
    });
    assert.deepEqual((await tab.state()).enemies, []);
    await Promise.all([installShareSheet(tab), readCaptions(tab), countFilms(tab)]);
    /** A skull is drawn in the letters of its name. */
    const paintedSkull = () => tab.run(() => [/SKUL|KULL/.test(window.glyphs), (window.glyphs = '')][0]);

    for (const [opener, films] of [
      [/picture or clip/, 0],
      [/^share$/, 1],
    ]) {
      const before = await tab.state();
      await tab.click(opener);
      assert.deepEqual(await sizeOf((await share(tab)).bytes), [1920, 1368]);
      assert.match(await tab.shown(NOTE), /^From 0:0\d into the run\. PNG/);
      assert.equal(await paintedSkull(), true);
      await tab.click(/this view/);
      await share(tab);
      assert.equal(await paintedSkull(), false);
      assert.match(
        await tab.run(() => [...window.written].join('\n')),
        /^Depth 1 in 0:\d\d, and still going\nقبر <b>Zoé 墓 · \d+ treasure · 1 kill.*\nVOIDWALKER$/,
      );
      await tab.keyboard.press('Escape');
      assert.deepEqual([await tab.state(), await tab.run(() => window.films.size)], [before, films]);
      await tab.run(
        async () => [await game.loadReplay(await game.replay()), game.step([], 600), game.pause()].length,
      );
    }
  },
);

chromiumTest('a continued run offers the same best moment as before', async (tab) => {
  await tab.play('seed=ember');
  await tab.keyboard.press('KeyF');
  await stepUntil(
    tab,
    ({ enemies }) => enemies,
    `({ enemies }) => enemies.length < ${(await tab.state()).enemies.length}`,
  );
  async function bestMoment() {
    await tab.run(() => game.pause());
    await tab.click(/picture or clip/);
    await tab.sees(NOTE, /MB/);
    return (await tab.shown(NOTE)).match(/^From \S+/)[0];
  }
  await tab.run(() => game.step([], 0));
  const played = await bestMoment();
  await tab.open('mode=descent');
  await tab.click(/continue/);
  assert.equal(await bestMoment(), played);
});

chromiumTest(
  'the end screen ignores the fight’s keys, and without a share sheet copies or downloads',
  async (tab) => {
    await tab.play('mode=hunt&seed=ember');
    await beCaught(tab);
    for (const key of [' ', 'ArrowDown', ' ']) await tab.keyboard.press(key);
    assert.equal(await tab.shown('.media'), '');
    await tab.run(() => {
      navigator.canShare = undefined;
      navigator.clipboard.write = async ([item]) => void (window.made = item.getType('image/png'));
    });
    await tab.click(/picture or clip/);
    await tab.sees(NOTE, /MB/);
    assert.equal(await tab.shown('.media .row button'), 'Copy\nDownload\nBack');
    await tab.keyboard.press('Enter');
    await tab.sees(NOTE, /Copied/);
    assert.deepEqual(await sizeOf((await fileMade(tab.page)).bytes), [1920, 1368]);
    const { name, text } = await tab.download(/download/);
    assert.deepEqual([name, text.slice(1, 4)], ['voidwalker-hunt-ember.png', 'PNG']);
    await tab.click(/^back$/);
    assert.match(await tab.shown('.ending'), /Again/);
  },
);

chromiumTest(
  'a clip shows progress, is cancelled or left, and falls back to WebM, saying so',
  async (tab) => {
    await tab.play();
    await tab.run(() => {
      game.step(['turn-left'], 40);
      game.pause();
      // An encoder that offers H.264 and then fails at it.
      const { configure } = VideoEncoder.prototype;
      VideoEncoder.prototype.configure = function (config) {
        if (config.codec.startsWith('avc')) throw new DOMException('No', 'NotSupportedError');
        window.encoder = this;
        configure.call(this, config);
        window.whenEncoding?.();
      };
      const click = (name) =>
        [...game.shadowRoot.querySelectorAll('button')].find((each) => each.textContent === name).click();
      window.whenEncoding = () => {
        window.progress = game.shadowRoot.querySelector('.media progress:not([hidden])') && 'shown';
        click(window.toClick);
      };
      window.toClick = 'Cancel';
    });
    await Promise.all([installShareSheet(tab), countFilms(tab)]);
    const isAllFreed = () => tab.until(() => window.encoder?.state === 'closed' && window.films.size === 0);
    await tab.click(/picture or clip/);
    await tab.sees(NOTE, /No fight was recorded, so this is the view/);
    assert.ok(!tab.site.requests.includes(ENCODER));
    await tab.click(/^clip$/);
    await tab.sees(NOTE, /Cancelled/);
    await isAllFreed();
    assert.equal(await tab.run(() => window.progress), 'shown');

    await tab.run(() => Object.assign(window, { toClick: 'Back', encoder: undefined }) && undefined);
    await tab.click(/try again/);
    await isAllFreed();
    assert.match(await tab.shown('.menu'), /^Paused/);

    await tab.run(() => (window.whenEncoding = undefined));
    await tab.click(/picture or clip/);
    await tab.click(/^clip$/);
    await tab.sees(NOTE, /WebM.*cannot make MP4/);
    assert.equal((await share(tab)).type, 'video/webm');
    assert.deepEqual(await sizeOf((await decodeClip(tab, [0.3])).frames[0]), [1280, 912]);
  },
);

chromiumTest('where there can be no clip, the menu says why and the method has a code', async (tab) => {
  await tab.play('mode=map');
  await tab.run(() => [game.step(['forward'], 60), game.pause()]);
  assert.equal(await codeOf(tab, 'clip'), 'map');
  await tab.click(/picture or clip/);
  await tab.sees(NOTE, /this is the view\. PNG/);
  await tab.click(/^clip$/);
  await tab.sees(NOTE, /map is not recorded/);

  await tab.play();
  assert.equal(await codeOf(tab, 'clip'), 'too-short');
  await tab.run(() => [game.step([], 60), game.pause()]);
  tab.site.add(ENCODER, { status: 404 });
  tab.expectErrors(/404/);
  assert.equal(await codeOf(tab, 'clip'), 'not-loaded');
  await tab.run(() => delete window.VideoEncoder);
  assert.equal(await codeOf(tab, 'clip'), 'no-encoder');
  await tab.click(/picture or clip/);
  await tab.click(/^clip$/);
  await tab.sees(NOTE, /cannot encode video/);

  tab.site.remove(ENCODER);
  await tab.play();
  await countFilms(tab);
  const ofRemoved = await tab.run(async () => {
    game.step([], 60);
    const clip = game.clip();
    game.remove();
    return [await clip.catch(({ code }) => code), window.films.size];
  });
  assert.deepEqual(ofRemoved, ['stopped', 0]);
});

browserTest('a picture and a clip break no rule of a strict policy, in a sandboxed frame', async (tab) => {
  const policy = `default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; require-trusted-types-for 'script'; trusted-types voidwalker`;
  tab.site.headers['Access-Control-Allow-Origin'] = '*';
  tab.site.add('/framed', {
    body: '<!doctype html><script type="module" src="/voidwalker.js"></script><void-walker autostart></void-walker>',
    headers: { 'Content-Security-Policy': policy },
  });
  tab.site.add('/portal', {
    body: '<!doctype html><iframe sandbox="allow-scripts" src="/framed" width="700" height="500"></iframe>',
  });
  await tab.page.goto(tab.site.url('/portal'));
  const frame = await (await tab.page.$('iframe')).contentFrame();
  const [notes, violations] = await frame.evaluate(async () => {
    const [notes, violations] = [[], []];
    window.addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective));
    await game.ready;
    game.step(['turn-left'], 30);
    game.pause();
    const named = (name) =>
      [...game.shadowRoot.querySelectorAll('button')].find((each) => each.textContent === name);
    for (const name of ['Picture or clip', 'Clip']) {
      named(name).click();
      do await new Promise((resolve) => setTimeout(resolve, 50));
      while (named('Cancel'));
      notes.push(game.shadowRoot.querySelector('.media > .note').textContent);
    }
    return [notes, violations];
  });
  assert.match(notes.join('\n'), /PNG.*\n.*(MP4|WebM), /);
  assert.deepEqual(violations, []);
});

chromiumTest(
  'the single file makes a clip with no request, and the package loads the encoder late',
  async (tab) => {
    const clipOf = async () => {
      await tab.run(() => game.ready.then(() => game.step(['turn-left'], 30)));
      tab.site.requests.length = 0;
      assert.match((await make(tab.page, 'clip')).type, /^video/);
      return tab.site.requests.filter((path) => path !== '/favicon.ico');
    };
    await tab.page.goto(tab.site.url('/voidwalker.html?autostart'));
    assert.deepEqual(await clipOf(), []);
    tab.site.add('/app', {
      body: '<!doctype html><script type="module" src="/voidwalker.inline.js"></script><void-walker autostart></void-walker>',
    });
    await tab.page.goto(tab.site.url('/app'));
    assert.deepEqual(await clipOf(), [ENCODER]);
    for (const file of [ENCODER, '/voidwalker.html'])
      assert.match(readFileSync(DIST + file, 'utf8'), /Its source is at.*Mozilla Public/s, file);
  },
);

chromiumTest('the preview and every control are in view, on a phone and in a small embed', async (tab) => {
  await holdPhone(tab, 390, 844);
  await tab.play();
  await loadReplay(tab, readFileSync('tests/released/103e9b3/runs/dungeon-first-steps.vwr'));
  await installShareSheet(tab);
  await tab.click(/^share$/);
  await tab.sees(NOTE, /MB/);
  for (const size of [
    [390, 844],
    [844, 390],
    [560, 350],
  ]) {
    await holdPhone(tab, ...size);
    const misfits = await tab.run(() =>
      [...game.shadowRoot.querySelectorAll('.media :is(button, canvas)')]
        .filter((each) => {
          const { left, top, right, bottom, height } = each.getBoundingClientRect();
          return height < 44 || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        })
        .map((each) => each.textContent || each.localName),
    );
    assert.deepEqual(misfits, [], String(size));
  }
});

test('a link to the page has a description, and an image whose address is whole once the host gives its own', async () => {
  const page = readFileSync(`${DIST}/index.html`, 'utf8');
  const tagsOf = (html, name) =>
    [...html.matchAll(new RegExp(`"${name}"\\s+content="([^"]+)"`, 'g'))].map(([, content]) => content);
  for (const name of ['description', 'og:title', 'og:description', 'og:image:alt', 'twitter:card'])
    assert.equal(tagsOf(page, name).length, 1, name);
  const image = readFileSync(`${DIST}/${tagsOf(page, 'og:image')[0].split('/').at(-1)}`);
  assert.deepEqual(await sizeOf(image), [1200, 630]);
  assert.ok(image.length < 300_000);

  const moved = withHome(withHome(page, 'https://example.org/old/'), 'https://example.org/game/index.html');
  assert.deepEqual(tagsOf(moved, 'og:image'), ['https://example.org/game/preview.jpg']);
  assert.deepEqual(tagsOf(moved, 'voidwalker-home'), [declaredHome(moved)]);
  assert.equal(declaredHome(moved), 'https://example.org/game/index.html');
});
