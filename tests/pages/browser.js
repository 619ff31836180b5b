// The little of a browser that the pages' modules look at as they load. Import it first.

const element = () => ({ dataset: {}, getContext: () => ({}) });
globalThis.document = {
  documentElement: element(),
  createElement: element,
  getElementById: element,
};
globalThis.addEventListener = () => {};
globalThis.navigator ??= {};
globalThis.matchMedia = () => ({});
globalThis.history = { state: null };
globalThis.location = new URL("http://localhost/");
