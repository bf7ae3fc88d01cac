const ORDERS = new Map([["1042", { status: "shipped", arrives: "Friday" }]]);

export type FindOrder = (input: { number: string }) => unknown;

/** The tool as it was. It misses "#1042", and its error invites the model to try again for ever. */
export const findOrderBeforeFix: FindOrder = ({ number }) =>
  ORDERS.get(number) ?? { error: "Lookup failed. Try again." };

export const findOrder: FindOrder = ({ number }) => ORDERS.get(number.replace(/^#/, "")) ?? { found: false };
