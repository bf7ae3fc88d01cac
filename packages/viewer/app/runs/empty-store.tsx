import { CopyButton } from "../ui/copy-button.tsx";
import { PageHeading } from "../ui/page-heading.tsx";

const ADAPTERS = [
  ["OpenAI client", "wrapOpenAI", "openai", "const client = wrapOpenAI(new OpenAI(), { recorder });"],
  ["Vercel AI SDK", "wrapModel", "ai-sdk", 'const model = wrapModel(openai("gpt-4o"), { recorder });'],
  [
    "LangChain",
    "RuntapeCallbackHandler",
    "langchain",
    "await agent.invoke(input, { callbacks: [new RuntapeCallbackHandler({ recorder })] });",
  ],
] as const;

/** Each names the store, since the agent may start in any folder. */
function setUpsFor(dir: string): { title: string; code: string }[] {
  const inCode = ADAPTERS.map(([title, name, entry, use]) => ({
    title,
    code: `import { createRecorder } from "runtape";
import { ${name} } from "runtape/${entry}";

const recorder = createRecorder({ dir: ${JSON.stringify(dir)} });
${use}`,
  }));
  return [
    { title: "Any Node program, unchanged", code: `npx runtape run --dir ${shellWord(dir)} -- node agent.js` },
    ...inCode,
    { title: "No agent at hand? Record a runaway one, offline", code: `npx runtape demo --dir ${shellWord(dir)}` },
  ];
}

function shellWord(path: string): string {
  const isWindows = !path.startsWith("/");
  if (isWindows) return `"${path}"`;
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", String.raw`'\''`)}'`;
}

export function EmptyStore({ dir }: { dir: string }) {
  return (
    <main className="page empty-store stack">
      <PageHeading title="No runs yet" />
      <p className="muted prose">
        Runs recorded in <code>{dir}</code> appear here as they start. Any one of these records there.
      </p>
      {setUpsFor(dir).map(({ title, code }) => (
        <section key={title} className="card">
          <div className="row">
            <h2>{title}</h2>
            <span className="push">
              <CopyButton label="Copy" text={() => code} />
            </span>
          </div>
          <pre className="code">{code}</pre>
        </section>
      ))}
    </main>
  );
}
