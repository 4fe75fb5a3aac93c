// A curator's pictures, made small enough to travel inside a page. Redrawing one also drops its camera's data.

import { Refusal } from "../words.js";

const MOST_MEGABYTES = 20;
/** @type {Record<string, { longest: number, type: string }>} */
const STORED_AS = {
  logo: { longest: 480, type: "image/png" },
  photo: { longest: 1600, type: "image/jpeg" },
};

/** @param {File} file */
async function decoded(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    return image;
  } catch {
    throw new Refusal("picture.unreadable", { name: file.name });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * @param {File} file
 * @param {string} use `logo` or `photo`
 * @returns {Promise<string>} a `data:` address
 */
export async function readPicture(file, use) {
  const size = Math.ceil(file.size / 1e6);
  if (size > MOST_MEGABYTES) throw new Refusal("picture.too-large", { name: file.name, size, most: MOST_MEGABYTES });
  const [image, { longest, type }] = [await decoded(file), STORED_AS[use]];
  if (!image.width || !image.height) throw new Refusal("picture.no-size", { name: file.name });
  const fit = longest / Math.max(image.width, image.height);
  const scale = file.type === "image/svg+xml" ? fit : Math.min(1, fit);
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // A JPEG would make clear parts black.
  pen.fillStyle = type === "image/jpeg" ? "#fff" : "#0000";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  try {
    return canvas.toDataURL(type, 0.85);
  } catch {
    // An SVG with a `foreignObject` makes the canvas unreadable.
    throw new Refusal("picture.protected", { name: file.name });
  }
}
