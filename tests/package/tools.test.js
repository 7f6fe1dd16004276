// The shell scripts, in an empty project, with a local server in place of GitHub and a cargo that only reports.

import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';

/** Writes shell scripts, given as `{ path: commands }`. */
function writePrograms(folder, programs) {
  for (const [path, commands] of Object.entries(programs)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), `#!/bin/sh\n${commands}\n`, { mode: 0o755 });
  }
}

/** All that the scripts find on PATH, besides what a test writes. So none can reach a real installer. */
const UTILITIES =
  'bash cat curl dirname env find grep gzip mkdir mktemp mv printenv rm sed sleep tar tee touch tr uname';

/**
 * @param {Record<string, string>} [released] The programs in every archive. Absent for a 404.
 * @param {(sum: string) => string | undefined} [checksumFile] Its text, given the archive's true SHA-256.
 */
async function project(context, released, checksumFile = (sum) => sum) {
  const cwd = mkdtempSync(join(tmpdir(), 'voidwalker-tools-'));
  for (const path of ['Cargo.lock', 'Trunk.toml', 'scripts'])
    cpSync(path, join(cwd, path), { recursive: true });
  writePrograms(join(cwd, 'bin'), { cargo: 'echo "cargo $*"' });
  const utilities = execFileSync('bash', ['-c', `type -P ${UTILITIES}`], { encoding: 'utf8' })
    .trim()
    .split('\n');
  for (const path of utilities) symlinkSync(path, join(cwd, 'bin', basename(path)));
  symlinkSync(process.execPath, join(cwd, 'bin/node'));

  writePrograms(join(cwd, 'release'), released ?? {});
  const archive = released && execFileSync('tar', ['-czf', '-', '-C', join(cwd, 'release'), '.']);
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    const body = archive && (url.endsWith('.tar.gz') ? archive : checksumFile(hash('sha256', archive)));
    response.writeHead(body === undefined ? 404 : 200).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.close() && rmSync(cwd, { recursive: true }));

  const env = { PATH: `${cwd}/bin`, TOOLS_MIRROR: `http://127.0.0.1:${server.address().port}` };
  const shell = (script, more) =>
    promisify(execFile)('bash', ['--norc', '-euo', 'pipefail', '-c', script], {
      cwd,
      env: { ...env, ...more },
    });
  const run = async (commands, more) => (await shell(`source scripts/test-tools; ${commands}`, more)).stdout;
  return { cwd, shell, run, requests, installed: () => readdirSync(join(cwd, '.tools/bin')) };
}

test("a tool comes from its makers' archive, once", async (context) => {
  const { run, requests, installed } = await project(context, {
    'wasm-bindgen-1/wasm-bindgen': 'echo wasm-bindgen 1.2.3',
    'wasm-bindgen-1/wasm-bindgen-test-runner': '',
    'wasm-bindgen-1/README.md': '',
  });
  assert.equal(await run('WASM_BINDGEN_VERSION=1.2.3; need_wasm_bindgen; need_wasm_bindgen'), '');
  assert.deepEqual(installed(), ['wasm-bindgen', 'wasm-bindgen-test-runner']);
  assert.match(requests[0], /\/download\/1\.2\.3\/wasm-bindgen-1\.2\.3-.*\.tar\.gz$/);
  assert.deepEqual(requests.slice(1), [`${requests[0]}.sha256sum`]);
});

const OTHER_SUM = hash('sha256', 'another file');

/** Where each maker publishes a checksum, and in what form. */
const CHECKSUMS = [
  ['trunk', /\.tar\.gz\.sha256$/, (sum) => sum],
  ['wasm-bindgen', /\.tar\.gz\.sha256sum$/, (sum) => `${sum}  gh-release/wasm-bindgen.tar.gz\n`],
  [
    'actionlint',
    /v1\.2\.3\/actionlint_1\.2\.3_checksums\.txt$/,
    (sum) => `${OTHER_SUM}  a.zip\n${sum}  b.tar.gz\n`,
  ],
];

for (const [name, address, form] of CHECKSUMS) {
  test(`a download of ${name} is run only if its makers' checksum confirms it`, async (context) => {
    const released = { [name]: `touch ran; echo ${name} 1.2.3` };
    const good = await project(context, released, form);
    await good.run(`from_release ${name} 1.2.3`);
    assert.deepEqual([good.installed(), existsSync(join(good.cwd, 'ran'))], [[name], true]);
    assert.match(good.requests[1], address);

    for (const text of [form(OTHER_SUM), '', undefined]) {
      const { cwd, run } = await project(context, released, () => text);
      await assert.rejects(run(`from_release ${name} 1.2.3`), { stderr: /does not confirm its SHA-256/ });
      assert.deepEqual([existsSync(join(cwd, 'ran')), existsSync(join(cwd, '.tools'))], [false, false]);
    }
  });
}

test('a linter comes from its makers without conda, or is asked for by name', async (context) => {
  const { run, installed } = await project(context, {
    'v1/shellcheck': 'echo version: 1.2.3',
    'v1/shellcheck.1': '',
  });
  await run('need_linter shellcheck 1.2.3');
  assert.deepEqual(installed(), ['shellcheck']);
  await assert.rejects(run('need_linter shellcheck 4.5.6'), { stderr: /shellcheck 4\.5\.6 is needed/ });
});

test('installing the package runs neither sudo nor apt, whatever is missing', async (context) => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  assert.deepEqual(
    Object.keys(scripts).filter((name) => /^(pre|post)?(install|prepare|pack)$/.test(name)),
    ['prepare'],
  );

  const { cwd, shell } = await project(context);
  const reporting = ['sudo', 'apt', 'apt-get', 'npm', 'rustc', 'rustup', 'trunk', 'cargo'];
  writePrograms(
    join(cwd, 'bin'),
    Object.fromEntries(reporting.map((name) => [name, `echo "${name} $*" >>calls`])),
  );
  const calls = () => (existsSync(join(cwd, 'calls')) ? readFileSync(join(cwd, 'calls'), 'utf8') : '');

  await assert.rejects(shell(scripts.prepare), { code: 1, stderr: /needs a C linker/ });
  writePrograms(join(cwd, 'bin'), { cc: '' });
  await shell(scripts.prepare);
  assert.match(calls(), /^trunk build --release/m);
  assert.doesNotMatch(calls(), /^(sudo|apt)/m);
});

test('a tool is compiled if its archive is missing, or does not run here', async (context) => {
  for (const released of [undefined, { trunk: 'exit 1' }]) {
    const { run } = await project(context, released);
    assert.match(await run('need_rust_tool trunk 1.2.3'), /^cargo install .*1\.2\.3 trunk --locked/);
  }
});

test('steps that run side by side fail if either does, and stop there', async (context) => {
  const { run } = await project(context);
  for (const order of ['good bad', 'bad good']) {
    const steps = `good() { :; }; bad() { false; echo on; }; at_once ${order}`;
    await assert.rejects(run(steps), { code: 1, stdout: '', stderr: '' });
  }
});

test('a step is not kept waiting by its own output while another runs', async (context) => {
  const { shell } = await project(context);
  const { stderr } = await shell(`source scripts/tools
    first() { for _ in {1..600}; do [ -e written ] && return; sleep 0.1; done; false; }
    second() { printf '%200000s'; touch written; }
    at_once first second`);
  assert.equal(stderr, `${' '.repeat(200_000)}\n`);
});

test('every step is run and timed, and one failure on either side fails them all', async (context) => {
  const { shell } = await project(context);
  const run = (order) =>
    shell(`source scripts/tools; source scripts/steps
      good() { step true; }; bad() { step false; step echo later; }
      at_once ${order}; report_steps`);
  assert.match((await run('good good')).stderr, /s in all.*\n(ok +\d+ s {2}true\n){2}$/);
  for (const order of ['good bad', 'bad good']) {
    await assert.rejects(run(order), {
      code: 1,
      stderr: /s in all.*FAILED +\d+ s {2}false.*ok +\d+ s {2}echo later/s,
    });
  }
});

test('NO_COLOR reaches Trunk as a value that it takes', async (context) => {
  const { run } = await project(context);
  const seenAs = (NO_COLOR) => run('printenv NO_COLOR || echo unset', { NO_COLOR });
  assert.deepEqual([await seenAs('1'), await seenAs('')], ['true\n', 'unset\n']);
});
