// Writes src/money/price-data.ts from the installed @pydantic/genai-prices.
import { writeFileSync } from "node:fs";
import { renderPriceData } from "./render-price-data.ts";

writeFileSync(new URL("../src/money/price-data.ts", import.meta.url), await renderPriceData());
