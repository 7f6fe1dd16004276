// Exported pictures and clips, decoded, and the view to compare them with.

import sharp from 'sharp';

/** Runs in the page. */
async function describeFile() {
  const file = await window.made;
  const bytes = new Uint8Array(await file.arrayBuffer());
  return {
    name: file.name,
    type: file.type,
    binary: Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''),
  };
}

/** The file that `window.made` is, or will be. */
export async function fileMade(page) {
  const { binary, ...file } = await page.evaluate(describeFile);
  return { ...file, bytes: Buffer.from(binary, 'latin1') };
}

/** Calls the element's `picture` or `clip`. */
export async function make(page, method) {
  await page.evaluate((method) => void (window.made = game[method]()), method);
  return fileMade(page);
}

/** Gives the page a share sheet, which leaves its file in `window.made`. It needs a gesture, as a real one does. */
export const installShareSheet = (tab) =>
  tab.run(() => {
    let isInClick = false;
    window.addEventListener('click', () => (isInClick = true), { capture: true });
    window.addEventListener('click', () => (isInClick = false));
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      if (!isInClick) throw new DOMException('No gesture', 'NotAllowedError');
      window.made = files[0];
    };
  });

/** Plays `window.made` in the browser's own player. Returns its length, and a PNG of each of the `seconds`. */
export async function decodeClip(tab, seconds) {
  const { duration, urls } = await tab.run(async (seconds) => {
    const video = Object.assign(document.createElement('video'), {
      src: URL.createObjectURL(await window.made),
    });
    const next = (type) =>
      new Promise((resolve, reject) => {
        video.addEventListener(type, resolve, { once: true });
        video.onerror = () => reject(new Error(video.error.message));
      });
    await next('loadeddata');
    const canvas = Object.assign(document.createElement('canvas'), {
      width: video.videoWidth,
      height: video.videoHeight,
    });
    const urls = [];
    for (const second of seconds) {
      video.currentTime = second;
      await next('seeked');
      canvas.getContext('2d').drawImage(video, 0, 0);
      urls.push(canvas.toDataURL());
    }
    return { duration: video.duration, urls };
  }, seconds);
  return { duration, frames: urls.map((url) => Buffer.from(url.split(',')[1], 'base64')) };
}

/** Leaves nothing over the picture, and lets it fill a window of this size. */
export async function bareView(tab, width, height) {
  await tab.page.setViewport({ width, height });
  await tab.run(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`.hud, .click-prompt { display: none !important }
      .picture { animation: none !important } .picture-space { inset: 0 !important }`);
    game.shadowRoot.adoptedStyleSheets.push(sheet);
  });
  await tab.until(
    (width, height) => {
      const box = game.shadowRoot.querySelector('.picture').getBoundingClientRect();
      return box.width === width && box.height === height;
    },
    width,
    height,
  );
}

export const sizeOf = (image) =>
  sharp(image)
    .metadata()
    .then(({ width, height }) => [width, height]);

/** The mean difference of two images' colours, out of 255, once both are scaled to `size`. */
export async function difference(first, second, size) {
  const [a, b] = await Promise.all(
    [first, second].map((image) =>
      sharp(image)
        .resize(...size, { fit: 'fill' })
        .removeAlpha()
        .raw()
        .toBuffer(),
    ),
  );
  return a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;
}

/** Video keeps brightness for each pixel, and colour only for each four. */
export const brightnessOf = (image) => sharp(image).greyscale().toBuffer();

/** Counts the films that the core has made and not freed, in `window.films`. */
export const countFilms = (tab) =>
  tab.run(async () => {
    const { Engine, SharedRun } = await import('/core/voidwalker.js');
    const [{ film }, { free }] = [SharedRun.prototype, Engine.prototype];
    window.films = new Set();
    SharedRun.prototype.film = function () {
      const engine = film.call(this);
      window.films.add(engine);
      return engine;
    };
    Engine.prototype.free = function () {
      window.films.delete(this);
      free.call(this);
    };
  });
