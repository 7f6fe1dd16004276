// What will go wrong with a link or an embed once it is sent. Each warning completes "Copied, but".

import ipaddr from 'ipaddr.js';
import { LONGEST_LINK } from './format.js';

const PROBE_TIMEOUT_MS = 5000;

/** Where an address can be opened, unless that is anywhere. @param {string} address */
function reachOf(address) {
  const name = new URL(address).hostname.replace(/^\[|[\].]$/g, '');
  const range = ipaddr.isValid(name) ? ipaddr.process(name).range() : undefined;
  if (range === 'loopback' || range === 'unspecified' || /(^|\.)localhost$/.test(name))
    return { name, reach: 'this computer' };
  const isPrivate = range
    ? range !== 'unicast'
    : /^[^.]+$|\.(local|lan|internal|test|home\.arpa)$/.test(name);
  return isPrivate ? { name, reach: 'this network' } : undefined;
}

/**
 * @param {string} message A link, or lines that end in one.
 * @param {string} instead What to send in place of one that is too long.
 */
export function linkWarnings(message, instead) {
  const [link] = message.match(/https?:\/\/\S+$/) ?? [];
  if (!link) return ['it has no link, since this copy of the game has no address that others can open'];
  const [local, [length, longest]] = [
    reachOf(link),
    [message.length, LONGEST_LINK].map((count) => count.toLocaleString('en')),
  ];
  return [
    local && `the link leads to ${local.name}, so it opens only on ${local.reach}`,
    message.length > LONGEST_LINK &&
      `it is ${length} characters long, and some chats stop at ${longest}: there, send ${instead}`,
  ].flatMap((warning) => warning || []);
}

/** Why another site could not load the module, as far as one request can tell. @param {URL} module */
async function obstacleTo(module) {
  const request = fetch(module, {
    method: 'HEAD',
    cache: 'no-store',
    signal: AbortSignal.timeout(PROBE_TIMEOUT_MS),
  });
  const response = await request.catch(() => undefined);
  if (!response) return `${module.host} did not answer with Access-Control-Allow-Origin`;
  if (!response.ok) return `${module} was not found`;
  return response.type === 'cors' || response.headers.get('Access-Control-Allow-Origin') === '*'
    ? undefined
    : `${module.host} did not send Access-Control-Allow-Origin: *`;
}

/**
 * @param {string} module The address that the embed loads.
 * @param {boolean} hasLink Whether the embed has a link to fall back on.
 */
export async function embedWarnings(module, hasLink) {
  const fallback = hasLink ? 'only a link to the dungeon' : 'nothing';
  if (!/^https?:/.test(module))
    return [`it needs the game’s files beside its page, and shows ${fallback} without them`];
  const [local, obstacle] = [reachOf(module), await obstacleTo(new URL(module))];
  return [
    local && `it loads the game from ${local.name}, so it plays only on ${local.reach}`,
    !local &&
      module.startsWith('http:') &&
      `it loads the game by http, so a site on https will show ${fallback}`,
    obstacle && `${obstacle}, so another site will show ${fallback}`,
  ].flatMap((warning) => warning || []);
}
