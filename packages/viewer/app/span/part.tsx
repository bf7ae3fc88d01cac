import { plural, textOf } from "@runtape/analysis";
import type { BlobPart, Part } from "@runtape/core";
import { useQuery } from "@tanstack/react-query";
import { Brain, CornerDownRight, Link2, Paperclip, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { isImage } from "../../src/views/is-image.ts";
import { source } from "../data/source.ts";
import { Bounded } from "../ui/bounded.tsx";
import { FormattedText, InlineText, PlainText } from "../ui/formatted-text.tsx";
import { Badge, type Tone } from "../ui/status.tsx";
import { Picture, Value } from "../ui/value.tsx";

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
      {image.data && <Picture base64={image.data} name={name ?? "Recorded image"} />}
    </Block>
  );
}

/** A model that is asked for JSON answers with text that is no Markdown. */
const LOOKS_LIKE_JSON = /^\s*(?:\{\s*"|\[\s*[{"])[^]*[}\]]\s*$/;

function Prose({ text, isPlain, isReply }: { text: string } & Pick<PartProps, "isPlain" | "isReply">) {
  if (!isPlain && LOOKS_LIKE_JSON.test(text)) return <Value value={text} />;
  const content = isPlain ? <PlainText text={text} /> : <FormattedText text={text} />;
  return <div className="said">{isReply ? content : <Bounded text={text}>{content}</Bounded>}</div>;
}

interface PartProps {
  part: Part;
  toolNames: Map<string, string>;
  isPlain: boolean;
  /** An answer is what the reader came for, so it gets all the room that it needs. */
  isReply: boolean;
}

export function PartView({ part, toolNames, isPlain, isReply }: PartProps) {
  switch (part.type) {
    case "text":
      return <Prose text={textOf(part.content)} isPlain={isPlain} isReply={isReply} />;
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
            <Prose text={textOf(part.content || "The provider did not reveal it.")} isPlain={isPlain} isReply={false} />
          </div>
        </Block>
      );
    case "tool_call":
      return (
        <Block
          tone="tool"
          title={
            <>
              <Wrench />{" "}
              <span className="mono clip">
                <InlineText text={textOf(part.name)} />
              </span>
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
          <Value value={part.response} />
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
