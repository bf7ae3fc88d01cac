import { plural } from "@runtape/analysis";
import type { BlobPart, Part } from "@runtape/core";
import { useQuery } from "@tanstack/react-query";
import { Brain, CornerDownRight, Link2, Paperclip, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { isImage } from "../../src/views/is-image.ts";
import { source } from "../data/source.ts";
import { Badge, type Tone } from "../ui/status.tsx";
import { Text, Value } from "../ui/value.tsx";

function Block({ tone = "plain", title, children }: { tone?: Tone; title: ReactNode; children?: ReactNode }) {
  return (
    <div className="part" data-tone={tone}>
      <div className="row part-title">{title}</div>
      {children}
    </div>
  );
}

function Attachment({ part }: { part: BlobPart }) {
  const { sha256, mimeType, name, bytes } = part;
  const image = useQuery({
    queryKey: ["image", sha256],
    queryFn: () => (isImage(part) ? source.image(part.sha256) : null),
    staleTime: Infinity,
  });
  const caption = [name, mimeType, bytes === undefined ? "" : plural(bytes, "byte")];
  return (
    <Block
      title={
        <>
          <Paperclip /> {caption.filter(Boolean).join(" · ") || "File"}
        </>
      }
    >
      {/* Browsers tell raster formats apart by their bytes. */}
      {image.data && <img src={`data:image/png;base64,${image.data}`} alt={name ?? "Recorded image"} />}
    </Block>
  );
}

export function PartView({ part, toolNames }: { part: Part; toolNames: Map<string, string> }) {
  switch (part.type) {
    case "text":
      return <Text text={part.content} />;
    case "reasoning":
      return (
        <Block
          title={
            <>
              <Brain /> Reasoning
            </>
          }
        >
          <div className="reasoning">
            <Text text={part.content || "The provider did not reveal it."} />
          </div>
        </Block>
      );
    case "tool_call":
      return (
        <Block
          tone="tool"
          title={
            <>
              <Wrench /> <span className="mono clip">{part.name}</span>
            </>
          }
        >
          <Value value={part.arguments} />
        </Block>
      );
    case "tool_call_response":
      return (
        <Block
          tone={part.isError ? "bad" : "tool"}
          title={
            <>
              <CornerDownRight /> <span className="mono clip">{toolNames.get(part.id) ?? part.id}</span>
              {part.isError && <Badge tone="bad">error</Badge>}
            </>
          }
        >
          <Value value={part.response} first={400} />
        </Block>
      );
    case "blob":
      return <Attachment part={part} />;
    case "uri":
      // Fetching it would tell its host that someone is reading this trace.
      return (
        <Block
          title={
            <>
              <Link2 /> Linked file, not fetched
            </>
          }
        >
          <Value value={part.uri} />
        </Block>
      );
    case "other":
      return (
        <Block title={part.kind}>
          <Value value={part.value} />
        </Block>
      );
    default:
      return <Value value={part} />;
  }
}
