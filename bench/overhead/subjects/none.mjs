export const meta = { role: "baseline", packages: { openai: [], ai: [], langchain: [] } };

export async function setup() {
  return {};
}
