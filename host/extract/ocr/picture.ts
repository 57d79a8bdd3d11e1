import { PNG } from 'pngjs';

/** A picture in shades of grey, one byte a pixel. */
export interface Grey {
  width: number;
  height: number;
  shades: Uint8Array;
}

/** Rows of a picture, from `top` up to `bottom`. */
export interface Band {
  top: number;
  bottom: number;
}

/** Neighbouring pixels that differ by this much are the edge of something drawn. */
export const EDGE = 24;
/** The share of a band's height, at its end, in which the cut is sought. */
const CUT_ZONE = 0.25;

export function toGrey({ width, height, data }: PNG): Grey {
  const shades = new Uint8Array(width * height);
  for (let pixel = 0; pixel < shades.length; pixel++) {
    const at = pixel * 4;
    shades[pixel] = 0.299 * (data[at] ?? 0) + 0.587 * (data[at + 1] ?? 0) + 0.114 * (data[at + 2] ?? 0);
  }
  return { width, height, shades };
}

function edgesIn({ width, shades }: Grey, row: number): number {
  let edges = 0;
  for (let at = row * width + 1; at < (row + 1) * width; at++) {
    if (Math.abs((shades[at] ?? 0) - (shades[at - 1] ?? 0)) >= EDGE) edges++;
  }
  return edges;
}

/** Cuts a picture into bands of at most `most` rows, between lines of text. Blank bands are left out. */
export function bandsOf(picture: Grey, most: number): Band[] {
  const edges = Array.from({ length: picture.height }, (_, row) => edgesIn(picture, row));
  const bands: Band[] = [];
  for (let top = 0; top < picture.height; ) {
    let bottom = picture.height;
    if (top + most < bottom) {
      const from = top + Math.ceil(most * (1 - CUT_ZONE));
      const zone = edges.slice(from, top + most + 1);
      bottom = from + zone.lastIndexOf(Math.min(...zone));
    }
    if (edges.slice(top, bottom).some(Boolean)) bands.push({ top, bottom });
    top = bottom;
  }
  return bands;
}

export function bandAsPng(picture: PNG, { top, bottom }: Band): Buffer {
  const band = new PNG({ width: picture.width, height: bottom - top });
  PNG.bitblt(picture, band, 0, top, band.width, band.height, 0, 0);
  return PNG.sync.write(band);
}

/** A band at `scale` times its size, as a PGM file. Tesseract is made for print, whose letters are larger. */
export function enlarged({ width, shades }: Grey, { top, bottom }: Band, scale: number): Buffer {
  const [wide, high] = [width * scale, (bottom - top) * scale];
  const shade = (x: number, y: number): number => shades[Math.min(y, bottom - 1) * width + Math.min(x, width - 1)] ?? 0;
  const between = (from: number, to: number, share: number): number => from + (to - from) * share;
  const pixels = Buffer.alloc(wide * high);
  for (let row = 0; row < high; row++) {
    const [y, down] = [top + Math.floor(row / scale), (row % scale) / scale];
    for (let column = 0; column < wide; column++) {
      const x = Math.floor(column / scale);
      const across = (column % scale) / scale;
      const upper = between(shade(x, y), shade(x + 1, y), across);
      pixels[row * wide + column] = between(upper, between(shade(x, y + 1), shade(x + 1, y + 1), across), down);
    }
  }
  return Buffer.concat([Buffer.from(`P5\n${wide} ${high}\n255\n`), pixels]);
}
