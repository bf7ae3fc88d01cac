// `pnpm build` writes page.js from ../../app. This declaration lets the type check pass before that.
export declare const script: string;
export declare const style: string;
