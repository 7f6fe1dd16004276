// Wires the menus of the settings and the keys.

import { keysMenu } from '../ui/menus/keys.js';
import { settingsMenu } from '../ui/menus/settings.js';

/** @import { App } from './app.js' */

/** @param {App} app */
export function showSettings(app) {
  const { navigation, preferences, profile } = app;
  const undo = (/** @type {number} */ id) => profile.write((stored) => stored.undo(id));
  const showKeys = () =>
    navigation.show(
      keysMenu({
        settings: preferences.values,
        bindKey: (action, slot, code) => profile.write((stored) => stored.bindKey(action, slot, code)),
        reset: () => profile.write((stored) => stored.resetKeys()),
        undo,
        back: () => showSettings(app),
      }),
    );
  navigation.show(
    settingsMenu({
      preferences,
      reset: () => profile.write((stored) => stored.resetSettings()),
      undo,
      showKeys,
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
