// scripts/tools, in an empty project, with a local server in place of GitHub and a cargo that only reports.

import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';

/** Writes shell scripts, given as `{ path: commands }`. */
function writePrograms(folder, programs) {
  for (const [path, commands] of Object.entries(programs)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), `#!/bin/sh\n${commands}\n`, { mode: 0o755 });
  }
}

/** @param {Record<string, string>} [released] The programs in every archive. Absent for a 404. */
async function project(context, released) {
  const cwd = mkdtempSync(join(tmpdir(), 'voidwalker-tools-'));
  cpSync('Cargo.lock', join(cwd, 'Cargo.lock'));
  writePrograms(join(cwd, 'bin'), { cargo: 'echo "cargo $*"', micromamba: 'exit 1' });
  writePrograms(join(cwd, 'release'), released ?? {});
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    if (released) response.end(execFileSync('tar', ['-czf', '-', '-C', join(cwd, 'release'), '.']));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.close() && rmSync(cwd, { recursive: true }));
  const env = { PATH: `${cwd}/bin:/usr/bin:/bin`, TOOLS_MIRROR: `http://127.0.0.1:${server.address().port}` };
  const run = async (commands, more) => {
    const script = `source "$0"; ${commands}`;
    const args = ['--norc', '-euo', 'pipefail', '-c', script, resolve('scripts/tools')];
    return (await promisify(execFile)('bash', args, { cwd, env: { ...env, ...more } })).stdout;
  };
  return { run, requests, installed: () => readdirSync(join(cwd, '.tools/bin')) };
}

test("a tool comes from its makers' archive, once", async (context) => {
  const { run, requests, installed } = await project(context, {
    'wasm-bindgen-1/wasm-bindgen': 'echo wasm-bindgen 1.2.3',
    'wasm-bindgen-1/wasm-bindgen-test-runner': '',
    'wasm-bindgen-1/README.md': '',
  });
  assert.equal(await run('WASM_BINDGEN_VERSION=1.2.3; need_wasm_bindgen; need_wasm_bindgen'), '');
  assert.deepEqual(installed(), ['wasm-bindgen', 'wasm-bindgen-test-runner']);
  assert.match(String(requests), /^[^,]*\/download\/1\.2\.3\/wasm-bindgen-1\.2\.3-[^,]*\.tar\.gz$/);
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

test('NO_COLOR reaches Trunk as a value that it takes', async (context) => {
  const { run } = await project(context);
  const seenAs = (NO_COLOR) => run('printenv NO_COLOR || echo unset', { NO_COLOR });
  assert.deepEqual([await seenAs('1'), await seenAs('')], ['true\n', 'unset\n']);
});
