/**
 * Puts a plain message in place of the app, in a browser that is too old for it. Such a browser may
 * not even parse the app, so this is a script of its own, in the oldest syntax.
 */
(function () {
  function isRecent() {
    try {
      // These came in Safari 16.4, Firefox 115 and Chrome 111, in that order.
      new DecompressionStream('deflate-raw');
      return 'toSorted' in [] && CSS.supports('color', 'color-mix(in srgb, red, blue)');
      // eslint-disable-next-line no-unused-vars -- Old browsers need the name.
    } catch (error) {
      return false;
    }
  }

  if (isRecent()) return;
  document.body.innerHTML =
    '<p role="alert" style="margin: 0; padding: 2em; background: white; color: black; font: 1.25em sans-serif">' +
    'This browser is too old for Snake Arcade. ' +
    'It needs at least Safari 16.4, Firefox 115, or Chrome or Edge 111.</p>';
})();
