import { requireZlib } from "../support/platform.ts";

/** Brotli's quality, and how far it looks back: 2 to this power bytes. */
type Effort = [quality: number, windowBits: number];

const QUICK: Effort = [1, 18];
/** Its window covers a frame. */
const THOROUGH: Effort = [5, 23];
const SAMPLE_BYTES = 64_000;
/** Text that repeats little, such as prose, takes six times as long thoroughly and comes out only a seventh smaller. */
const RATIO_WORTH_THOROUGHNESS = 3.5;

/** Compresses on another thread, with as much effort as a sample shows to pay. */
export async function compress(bytes: Uint8Array): Promise<Uint8Array> {
  const from = Math.max(0, (bytes.length - SAMPLE_BYTES) >> 1);
  const sample = bytes.subarray(from, from + SAMPLE_BYTES);
  const ratio = sample.length / (await brotli(sample, QUICK)).length;
  return brotli(bytes, ratio < RATIO_WORTH_THOROUGHNESS ? QUICK : THOROUGH);
}

function brotli(bytes: Uint8Array, [quality, windowBits]: Effort): Promise<Uint8Array> {
  const { brotliCompress, constants } = requireZlib();
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: quality,
    [constants.BROTLI_PARAM_LGWIN]: windowBits,
    [constants.BROTLI_PARAM_SIZE_HINT]: bytes.length,
  };
  return new Promise((resolve, reject) =>
    brotliCompress(bytes, { params, chunkSize: 1 << 18 }, (error, result) => (error ? reject(error) : resolve(result))),
  );
}
