import type { BlobPart } from "@runtape/core";

/** Whether a part is a stored picture that is safe to show. SVG is markup, so it is not. */
export function isImage(part: BlobPart): part is BlobPart & { sha256: string } {
  const isRaster = /^image\/(?:png|jpe?g|gif|webp|avif|\*)$/i.test(part.mimeType ?? "");
  return part.type === "blob" && isRaster && typeof part.sha256 === "string";
}
