import OpenAI7, { AzureOpenAI } from "openai";
import OpenAI6 from "openai6";
import { expectTypeOf } from "vitest";
import { patchOpenAI, wrapOpenAI } from "../../src/index.ts";

expectTypeOf(wrapOpenAI(new OpenAI7())).toEqualTypeOf<OpenAI7>();
expectTypeOf(wrapOpenAI(new OpenAI6())).toEqualTypeOf<OpenAI6>();
expectTypeOf(wrapOpenAI(new AzureOpenAI())).toEqualTypeOf<AzureOpenAI>();
patchOpenAI(OpenAI7);
patchOpenAI(OpenAI6);
patchOpenAI(AzureOpenAI);
// @ts-expect-error The class is not a client.
wrapOpenAI(OpenAI7);
// @ts-expect-error A client is not the class.
patchOpenAI(new OpenAI7());
