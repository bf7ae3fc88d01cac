import { formatScore } from "@runtape/analysis";
import type { Score } from "@runtape/core";
import { Badge } from "../ui/status.tsx";

export function ScoreBadges({ scores }: { scores: Score[] }) {
  return scores.map((score) => (
    <Badge key={score.name}>
      <bdi className="clip" title={score.comment ?? undefined}>
        {formatScore(score)}
      </bdi>
    </Badge>
  ));
}
