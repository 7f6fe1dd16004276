// The game's own files, which lie beside this module. The inlined builds replace it.

/** The page that plays a link's dungeon, if there is one. @type {string | undefined} */
export const HOME = new URL('index.html', import.meta.url).href;

/** @param {string} path */
export async function readFile(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.blob();
}

/** @param {string} path */
export const nameOf = (path) => new URL(path, import.meta.url).href;
