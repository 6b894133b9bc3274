import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import { FRAME_MS } from './frames.ts';

/** The last index of each palette. A pixel that has not changed gets it, which keeps the file small. */
const TRANSPARENT = 255;
/** GIF's disposal method that leaves a frame under the next one. */
const KEEP = 1;

export function encodeGif(frames: Buffer[]): Uint8Array {
  const gif = gifenc.GIFEncoder();
  let before: Buffer | undefined;
  for (const frame of frames) {
    const { width, height, data } = PNG.sync.read(frame);
    const colours = gifenc.quantize(data, TRANSPARENT);
    const isUnchanged = (pixel: number) => before?.readUInt32LE(4 * pixel) === data.readUInt32LE(4 * pixel);
    const indexes = gifenc
      .applyPalette(data, colours)
      .map((index, pixel) => (isUnchanged(pixel) ? TRANSPARENT : index));
    const palette = Array.from({ length: TRANSPARENT + 1 }, (_, index) => colours[index] ?? [0, 0, 0]);
    const options = { palette, delay: FRAME_MS, dispose: KEEP, transparent: true, transparentIndex: TRANSPARENT };
    gif.writeFrame(indexes, width, height, options);
    before = data;
  }
  gif.finish();
  return gif.bytes();
}
