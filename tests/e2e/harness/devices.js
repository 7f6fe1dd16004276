// Stand-ins for what a headless browser lacks. Each runs in the page.

/** A headless browser has no pointer to lock, so this stands in for the browser's side. */
export function installLock() {
  let locked = null;
  const change = (element) => {
    locked = element;
    document.dispatchEvent(new Event('pointerlockchange'));
  };
  window.lock = { isDenied: false, requests: 0 };
  Object.defineProperty(ShadowRoot.prototype, 'pointerLockElement', { get: () => locked });
  document.exitPointerLock = () => setTimeout(change, 0, null);
  Element.prototype.requestPointerLock = async function () {
    window.lock.requests++;
    if (window.lock.isDenied) throw new DOMException('Too soon after Esc', 'SecurityError');
    change(this);
  };
}

export function installPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = { index: 1, connected: false, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
  navigator.getGamepads = () => [null, pad.connected ? pad : null];
  window.pad = Object.assign(pad, {
    plug(connected) {
      pad.connected = connected;
      window.dispatchEvent(new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected'));
    },
    tap(button) {
      for (const pressed of [true, false]) display.refresh(Object.assign(buttons[button], { pressed }) && 2);
    },
  });
}

/** Lists in `pressed` each action that reaches the engine, and in `released` each that is let go. */
export async function recordPresses() {
  const { prototype } = (await import('/core/voidwalker.js')).Engine;
  for (const [method, name] of Object.entries({ press: 'pressed', release: 'released' })) {
    const real = prototype[method];
    window[name] = [];
    prototype[method] = function (action) {
      window[name].push(action);
      real.call(this, action);
    };
  }
}
