import type { ComponentChildren } from "preact";
import type { Answer } from "../api/operations.js";
import { t } from "../texts.js";

export type FileGroup = Answer<"fileGroups">["groups"][number];

export function nameGroup({ kind, name, place }: FileGroup): string {
  const what = kind === "folder" ? `${name}/` : kind === "file" ? name : t.scope.groups[kind](name);
  return place ? t.scope.within(what, `${place}/`) : what;
}

interface Props {
  groups: FileGroup[];
  onPick(group: FileGroup): void;
  /** Other things to do with a group. */
  aside?(group: FileGroup): ComponentChildren;
}

export function GroupList({ groups, onPick, aside }: Props) {
  return (
    <ul class="file-groups">
      {groups.map((group) => (
        <li key={nameGroup(group)}>
          <button type="button" title={group.globs.join("\n")} onClick={() => onPick(group)}>
            <span>{nameGroup(group)}</span> {group.files > 0 && <small>{t.scope.files(group.files)}</small>}
          </button>
          {aside?.(group)}
        </li>
      ))}
    </ul>
  );
}
