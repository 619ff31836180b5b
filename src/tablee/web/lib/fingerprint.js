/** The same for equal values, whatever the order of their keys. @param {unknown} whole */
export const fingerprint = (whole) =>
  JSON.stringify(whole, (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
