import { CopyButton } from "../ui/copy-button.tsx";

const SET_UPS = [
  {
    framework: "OpenAI client",
    code: 'import { wrapOpenAI } from "runtape/openai";\n\nconst client = wrapOpenAI(new OpenAI());',
  },
  {
    framework: "Vercel AI SDK",
    code: 'import { wrapModel } from "runtape/ai-sdk";\n\nconst model = wrapModel(openai("gpt-4o"));',
  },
  {
    framework: "LangChain",
    code: 'import { RuntapeCallbackHandler } from "runtape/langchain";\n\nawait agent.invoke(input, { callbacks: [new RuntapeCallbackHandler()] });',
  },
];

export function EmptyStore({ dir }: { dir: string }) {
  return (
    <main className="page empty-store stack">
      <h1>No runs yet</h1>
      <p className="muted prose">
        Add one line to your agent. Runs recorded in <code>{dir}</code> appear here as they start.
      </p>
      {SET_UPS.map(({ framework, code }) => (
        <section key={framework} className="card">
          <div className="row">
            <h2>{framework}</h2>
            <span className="push">
              <CopyButton label="Copy" text={() => code} />
            </span>
          </div>
          <pre className="code">{code}</pre>
        </section>
      ))}
      <p className="muted">
        No agent at hand? <code>npx runtape demo</code> records a runaway one, offline.
      </p>
    </main>
  );
}
