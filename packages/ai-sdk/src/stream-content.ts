import type { SdkPart, StreamPart } from "./sdk-types.ts";

/** Builds from a stream the content that a plain call would have returned, so that both are recorded alike. */
export class StreamContent {
  readonly parts: SdkPart[] = [];
  readonly #open = { text: new Map<string | undefined, SdkPart>(), reasoning: new Map<string | undefined, SdkPart>() };

  /** Takes the start, a delta or the end of a block. An id may be used again after its end. */
  extend(type: "text" | "reasoning", { id, delta, providerMetadata }: StreamPart, isEnd: boolean): void {
    const open = this.#open[type];
    let block = open.get(id);
    if (!block) {
      block = { type, text: "" };
      open.set(id, block);
      this.parts.push(block);
    }
    if (delta) block.text += delta;
    for (const provider in providerMetadata) {
      const merged = (block.providerMetadata ??= {});
      merged[provider] = { ...merged[provider], ...providerMetadata[provider] };
    }
    if (isEnd) open.delete(id);
  }
}
