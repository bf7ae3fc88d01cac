import { changedFields, excerpt } from "@runtape/analysis";
import { isRecord } from "@runtape/core/adapter";
import type { WantedCall } from "@runtape/core/evaluation";

const LONGEST_VALUE = 60;
const LONGEST_INPUT = 160;

/** Takes from `recorded` each call that a new one has replaced. */
export function describeChanges(calls: readonly WantedCall[], recorded: WantedCall[], otherwise: string): string[] {
  return calls.map((call) => {
    const alike = recorded.filter(({ name }) => name === call.name);
    const changedFrom = ({ input }: WantedCall): string[] => changedFields(input, call.input);
    const [nearest] = alike.toSorted((a, b) => changedFrom(a).length - changedFrom(b).length);
    if (!nearest) return `${describeCall(call)}, ${otherwise}`;
    recorded.splice(recorded.indexOf(nearest), 1);
    const [before, after, keys] = [nearest.input, call.input, changedFrom(nearest)];
    if (!isRecord(before) || !isRecord(after) || keys.length === 0)
      return `${describeCall(call)}, was ${describeValue(before)}`;
    const was = keys.length === 1 ? describeValue(before[keys[0] as string]) : describeFields(before, keys);
    return `${call.name}(${describeFields(after, keys)}), was ${was}`;
  });
}

export function describeCall({ name, input }: WantedCall): string {
  return `${name}(${isRecord(input) ? describeFields(input, Object.keys(input)) : describeValue(input)})`;
}

function describeFields(fields: Record<string, unknown>, keys: string[]): string {
  return `{${excerpt(keys.map((key) => `${key}: ${describeValue(fields[key])}`).join(", "), LONGEST_INPUT)}}`;
}

function describeValue(value: unknown): string {
  return value === undefined ? "absent" : excerpt(JSON.stringify(value), LONGEST_VALUE);
}
