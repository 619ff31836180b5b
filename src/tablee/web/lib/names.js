// Players' names, where there is little room.

/**
 * Each name in about that many letters. It keeps more if another name starts in the same way.
 * @param {string[]} names @param {number} letters
 */
export function shortNames(names, letters) {
  return names.map((name, seat) => {
    const others = names.filter((_name, other) => other !== seat).map((one) => one.toLowerCase());
    const all = [...name];
    for (let length = Math.max(letters - 1, 2); length < all.length - 1; length++) {
      const start = all.slice(0, length).join("").trimEnd();
      if (!others.some((other) => other.startsWith(start.toLowerCase()))) return `${start}…`;
    }
    return name;
  });
}
