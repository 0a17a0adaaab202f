/** One import per effect, so that effects of one name run in order. @type {Record<string, Promise<{ default: Function }>>} */
const modules = {};

/**
 * Runs a side effect that Python requested: the default export of `effects/NAME.js`.
 * @param {Effect} effect @param {SendInput} sendInput
 */
export async function runEffect(effect, sendInput) {
  modules[effect.name] ??= import(`../effects/${effect.name}.js`);
  const { default: handler } = await modules[effect.name];
  handler(effect, sendInput);
}
