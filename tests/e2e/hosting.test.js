import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { DIST } from '../../scripts/browser/launch.js';
import { browserTest } from './harness/browsers.js';

const WASM = '/core/voidwalker_bg.wasm';
/** The one in docs/authors/embedding.md. */
const STRICT_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "connect-src 'self'",
  "require-trusted-types-for 'script'",
  'trusted-types voidwalker',
].join('; ');

/** Goes from the title past level 1 by keyboard, and checks that the picture is styled. */
async function assertPlayable(tab, frame = tab.page) {
  await frame.evaluate(() => game.ready.then(() => game.focus()));
  await tab.keyboard.press('Enter');
  await tab.keyboard.press('Tab');
  // Abyss asks first.
  await tab.keyboard.press('Enter');
  const { colours, font } = await frame.evaluate(async () => {
    // On some seeds a camp comes next, which has the number of the level before it.
    const hasLeft = ({ level, devices }) => level > 1 || devices.some(({ kind }) => kind === 'campfire');
    while (!hasLeft(game.state())) await new Promise(requestAnimationFrame);
    game.step([], 60);
    const spans = [...game.shadowRoot.querySelectorAll('[part=screen] *')];
    const colours = new Set(spans.map((span) => getComputedStyle(span).color)).size;
    return { colours, font: [...document.fonts].map(({ status }) => status) };
  });
  assert.ok(colours > 3, `${colours} colours`);
  assert.deepEqual(font, ['loaded']);
}

browserTest('it plays under a sub-path, as its own page and embedded from another folder', async (tab) => {
  tab.site.folder = '/a/b/';
  await tab.open();
  await assertPlayable(tab);
  await tab.visit('<void-walker></void-walker>');
  await assertPlayable(tab);
});

browserTest('it plays when the wasm is served as application/octet-stream', async (tab) => {
  tab.site.add(WASM, { type: 'application/octet-stream', body: readFileSync(DIST + WASM) });
  await tab.open();
  await assertPlayable(tab);
});

browserTest('it breaks no rule of a strict Content-Security-Policy with Trusted Types', async (tab) => {
  await tab.page.evaluateOnNewDocument(() => {
    window.violations = [];
    window.addEventListener('securitypolicyviolation', (event) =>
      window.violations.push(`${event.violatedDirective} ${event.blockedURI}`),
    );
  });
  // The icon, the manifest and the page's own stylesheet are not the element's needs.
  tab.site.headers['Content-Security-Policy'] = `${STRICT_POLICY}; img-src 'self'`;
  await tab.visit('<void-walker level="bad"></void-walker>');
  await assertPlayable(tab);
  await tab.run(() => game.pause());
  assert.deepEqual(await tab.run(() => window.violations), []);

  tab.site.headers['Content-Security-Policy'] += "; style-src 'self'; manifest-src 'self'";
  await tab.open();
  await assertPlayable(tab);
  assert.deepEqual(await tab.run(() => window.violations), []);
});

browserTest("no mode breaks default-src 'self'", async (tab) => {
  tab.site.headers['Content-Security-Policy'] = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  for (const mode of ['abyss', 'descent', 'hunt', 'map']) {
    await tab.embed(`<void-walker mode="${mode}" autostart></void-walker>`);
    await tab.run(() =>
      document.addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
        console.error(violatedDirective),
      ),
    );
    await tab.page.click('void-walker');
    await tab.keyboard.press('KeyF');
    await tab.run(() => game.pause());
    await tab.click(/settings/);
    assert.equal(await tab.phase(), 'paused');
  }
});

browserTest(
  'it plays in a sandboxed iframe, and offers the text of a download that may be dropped',
  async (tab) => {
    // Such a frame has no origin, so every file is a cross-origin request.
    tab.site.headers['Access-Control-Allow-Origin'] = '*';
    tab.site.add('/portal', {
      body: '<!doctype html><iframe sandbox="allow-scripts" src="/?mode=descent" width="700" height="500"></iframe>',
    });
    await tab.page.goto(tab.site.url('/portal'));
    const frame = await (await tab.page.$('iframe')).contentFrame();
    await tab.page.mouse.click(12, 12);
    await assertPlayable(tab, frame);
    tab.expectErrors(/download/i);
    const offered = await frame.evaluate(() => {
      game.pause();
      [...game.shadowRoot.querySelectorAll('button')].find((each) => /Export/.test(each.textContent)).click();
      const field = game.shadowRoot.querySelector('textarea');
      return field.parentElement.textContent + field.value;
    });
    assert.match(offered, /descent-2\.cub did not arrive.*NO .*111/s);
  },
);
