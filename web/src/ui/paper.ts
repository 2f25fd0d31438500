/** The part of a printed sheet that is drawn on. It does not rely on the margins of `@page`. */

/** Safari, and every browser on an iPhone or iPad. */
const IS_WEBKIT = CSS.supports("background", "-webkit-named-image(any)");

/**
 * In millimetres: what A4 and US Letter have in common, inside margins of half an inch. Safari's
 * margins are the printer's, with a header and a footer inside them, so it gets less.
 */
export const SHEET = { width: 184, height: IS_WEBKIT ? 234 : 253.5 };

/** The CSS length that prints as one millimetre. WebKit prints 90 px to the inch, and not 96. */
export const MILLIMETRE = IS_WEBKIT ? `${90 / 96}mm` : "1mm";
