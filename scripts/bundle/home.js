// The lasting address in index.html. What previews a link runs no script, and needs whole addresses.

const HOME_TAG = /\s*<meta\s+name="voidwalker-home"[^>]*>/;

/** It is absent unless it is whole. @param {string} html */
export const declaredHome = (html) =>
  html.match(/<meta\s+name="voidwalker-home"\s+content="(https?:[^"]+)"/)?.[1];

/** It adds no `og:url`, which some sites would open in place of a challenge’s link. @type {(html: string, home: string) => string} */
export function withHome(html, home) {
  const [page, image] = [new URL(home), new URL('preview.jpg', home)];
  const tags = `<meta name="voidwalker-home" content="${page}" />
    <meta property="og:image" content="${image}" />`;
  return html.replace(HOME_TAG, '').replace(/<meta\s+property="og:image"[^>]*>/, () => tags);
}
