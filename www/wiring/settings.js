// Wires the menus of the settings, the controls and the keys.

import { controlsMenu } from '../ui/menus/controls.js';
import { keysMenu } from '../ui/menus/keys.js';
import { settingsMenu } from '../ui/menus/settings.js';

/** @import { App } from './app.js' */

/** @type {(app: App, back: () => void) => void} */
function showKeys({ navigation, preferences, profile }, back) {
  navigation.show(
    keysMenu({
      settings: preferences.values,
      bindKey: (action, slot, code) => profile.write((stored) => stored.bindKey(action, slot, code)),
      reset: () => profile.write((stored) => stored.resetKeys()),
      undo: (id) => profile.write((stored) => stored.undo(id)),
      back,
    }),
  );
}

/** @param {App} app */
export function showControls(app) {
  const { game, navigation, preferences } = app;
  navigation.show(
    controlsMenu({
      run: game.run,
      settings: preferences.values,
      showKeys: () => showKeys(app, () => showControls(app)),
      back: navigation.home,
    }),
  );
}

/** @param {App} app */
export function showSettings(app) {
  const { navigation, preferences, profile } = app;
  navigation.show(
    settingsMenu({
      preferences,
      reset: () => profile.write((stored) => stored.resetSettings()),
      undo: (id) => profile.write((stored) => stored.undo(id)),
      showKeys: () => showKeys(app, () => showSettings(app)),
      toggleFullscreen: () => toggleFullscreen(app),
      back: navigation.home,
    }),
  );
}

/** @param {App} app */
export function toggleFullscreen({ host, navigation }) {
  const change = host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen();
  change.catch(() => navigation.notify('The browser refused to go fullscreen.'));
}
