// Line icons on a 24-unit grid.

import { html } from "../vendor/preact.js";
import { linkTo } from "../lib/address.js";

/** @type {Record<string, string>} */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M14 4.5v5M10 14.5v5",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  fast: "M4 6v12l8-6zM13 6v12l8-6z",
  people:
    "M9 11a3.2 3.2 0 100-6.4A3.2 3.2 0 009 11zM3 19.5c0-7 12-7 12 0M16 5c3 1 3 5 0 6M18 14.5c2 .8 3 2.5 3 5",
  robot:
    "M6 8h12a1 1 0 011 1v9a1 1 0 01-1 1H6a1 1 0 01-1-1V9a1 1 0 011-1zM12 8V4.5M9.3 12v1M14.7 12v1M9.5 16h5M2.5 12v3M21.5 12v3",
  tablet: "M4 6h16a1 1 0 011 1v10a1 1 0 01-1 1H4a1 1 0 01-1-1V7a1 1 0 011-1zM18 11.5v1",
  phone: "M8 3h8a1 1 0 011 1v16a1 1 0 01-1 1H8a1 1 0 01-1-1V4a1 1 0 011-1zM11 18h2",
  book: "M12 6.5C10 5 7 4.5 4 5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V5c-3-.5-6 0-8 1.5zM12 6.5v13",
  grid: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9.5l5-5 5 5M5 20h14",
  again: "M4.5 9.5A8 8 0 114.2 14M4 4.5v5h5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  clock: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 7v5l3 2",
  home: "M4 11l8-7 8 7M6 9.5V20h12V9.5",
  crown: "M4 8l4 4 4-7 4 7 4-4-1.5 11h-13z",
  swords: "M4 4l12 12M20 4L8 16M13.5 18.5l5-5M10.5 18.5l-5-5M16 16l4 4M8 16l-4 4",
  flame:
    "M12 3c1 4 6 6 6 11.5a6 6 0 01-12 0c0-2.5 1.5-4 2.5-5 .5 2 1.5 2.5 2 2.5C10 9 10.5 5.5 12 3z",
  bulb: "M9 17c0-3-3-3.5-3-8a6 6 0 0112 0c0 4.5-3 5-3 8zM10 20.5h4",
  pencil: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  chart: "M4 4v16h16M8.5 16v-4M13 16V7M17.5 16v-6",
  search: "M10.5 17a6.5 6.5 0 100-13 6.5 6.5 0 000 13zM15.5 15.5L20 20",
  eye: "M2.5 12C7 4.5 17 4.5 21.5 12 17 19.5 7 19.5 2.5 12zM12 14.5a2.5 2.5 0 100-5 2.5 2.5 0 000 5z",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  trick: "M4 7.5l7.5-2 3.2 12-7.5 2zM14 6.5l6 1.6-3 11.4-3.5-.9",
  hand: "M8 12V6a1.5 1.5 0 013 0V4.5a1.5 1.5 0 013 0V6a1.5 1.5 0 013 0v8c0 8-8 8-10.5 3L4 12.5c1-2 2.5-1 4 1.5zM11 6v5M14 6v5",
  barred: "M12 21a9 9 0 100-18 9 9 0 000 18zM5.6 5.6l12.8 12.8",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.5 4.5 0 010 6M18 6.5a8 8 0 010 11",
  muted: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  speech: "M5 6h14v10h-7l-4 4v-4H5z",
  face: "M12 21a9 9 0 100-18 9 9 0 000 18zM9 9.5v1M15 9.5v1M8.3 14c1.5 3 5.9 3 7.4 0",
  bell: "M5 17h14l-2-3v-4a5 5 0 00-10 0v4zM10.5 20h3",
  more: "M5.5 11.5v1M12 11.5v1M18.5 11.5v1",
  stop: "M6 6h12v12H6z",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  target: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 16.5a4.5 4.5 0 100-9 4.5 4.5 0 000 9zM12 12v.1",
};

/** @param {{ name: string }} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

/** @param {{ icon: string, label: string } & Record<string, unknown>} props */
export const IconButton = ({ icon, label, ...rest }) =>
  html`<button type="button" class="round" aria-label=${label} title=${label} ...${rest}>
    <${Icon} name=${icon} />
  </button>`;

/**
 * A panel that is tapped: a link if it has a `path`, and otherwise a button.
 * @param {{ path?: string, icon: string, title: string, line: string, tag?: string,
 *   disabled?: boolean, onClick?: () => void }} props
 */
export function Way({ path, icon, title, line, tag, disabled, onClick }) {
  const content = html`<${Icon} name=${icon} />
    <span class="grow"><b>${title}</b><small>${line}</small></span>
    ${tag && html`<span class="tag house">${tag}</span>`}`;
  return path
    ? html`<a class="button way panel" href=${linkTo(path)}>${content}</a>`
    : html`<button class="way panel" disabled=${disabled} onClick=${onClick}>${content}</button>`;
}

/** Gives the maker of a menu's buttons, which are all disabled while `busy`. */
export function menuItems(busy = false) {
  /** @param {string} icon @param {string} title @param {() => void} act */
  return (icon, title, act, look = "") =>
    html`<button class=${look} disabled=${busy} onClick=${act}><${Icon} name=${icon} />${title}</button>`;
}
