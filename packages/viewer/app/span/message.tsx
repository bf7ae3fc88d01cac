import { messageText, partsOf } from "@runtape/analysis";
import type { Message } from "@runtape/core";
import { CopyButton } from "../ui/copy-button.tsx";
import { Badge } from "../ui/status.tsx";
import { PartView } from "./part.tsx";

interface MessageProps {
  message: Message;
  toolNames: Map<string, string>;
  isPlain: boolean;
  mark: "new" | "gone" | "reply" | undefined;
}

export function MessageView({ message, mark, toolNames, isPlain }: MessageProps) {
  // People paste code and logs, whose indents and underscores Markdown would take for its own.
  const look = { toolNames, isPlain: isPlain || message.role === "user" };
  return (
    <div className="message" data-role={message.role} data-mark={mark}>
      <div className="row">
        <span className="label role">{message.role}</span>
        {mark && mark !== "reply" && <Badge tone={mark === "new" ? "good" : "bad"}>{mark}</Badge>}
        <span className="push">
          <CopyButton isCompact label="Copy message" text={() => messageText(message)} />
        </span>
      </div>
      {partsOf(message).map((part, index) => (
        <PartView key={index} part={part} isReply={mark === "reply"} {...look} />
      ))}
    </div>
  );
}
