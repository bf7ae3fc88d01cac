/** `getOrderStatus` and `get_order_status` give `get`, `order`, `status`. */
export function wordsOfName(name: string): string[] {
  return name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g)?.map((word) => word.toLowerCase()) ?? [];
}

/** The same as `get order status`, for a pattern to match. */
export function phraseOfName(name: string): string {
  return wordsOfName(name).join(" ");
}
