import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { unique } from "../../../common/collections.js";
import { explain } from "../api/failure.js";
import { api } from "../api/operations.js";
import { useClient } from "../state/client.js";
import { useLoad } from "../state/use-load.js";
import { usePaused } from "../state/use-paused.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Field } from "../ui/form.js";
import { Icon } from "../ui/icon.js";
import { GroupList, nameGroup } from "./group-list.js";

export interface Globs {
  scope: string[];
  except: string[];
}

type Props = Globs & { onChange(globs: Globs): void };

/** Text that is being typed has blank lines. */
export const trimGlobs = (globs: string[]) => unique(globs.map((glob) => glob.trim()).filter(Boolean));

export function ScopePicker({ onChange, ...typed }: Props) {
  const { client } = useClient();
  const globs = { scope: trimGlobs(typed.scope), except: trimGlobs(typed.except) };
  const asked = usePaused(globs);
  const { data: preview, error } = useLoad(() => api.previewScope({ client, ...asked }), [client, asked]);
  const [hasNoFiles, setHasNoFiles] = useState(false);
  useLayoutEffect(() => void (preview && setHasNoFiles(preview.total === 0)), [preview]);
  const search = useRef<HTMLInputElement>(null);

  const chips = (list: keyof Globs) =>
    globs[list].map((glob) => (
      <button
        key={glob}
        type="button"
        class={preview?.unmatched.includes(glob) ? "glob is-unmatched" : "glob"}
        aria-label={t.common.removeNamed(glob)}
        onClick={() => {
          onChange({ ...globs, [list]: globs[list].filter((other) => other !== glob) });
          search.current?.focus();
        }}
      >
        {glob} <Icon name="cross" />
      </button>
    ));
  const textArea = (list: keyof Globs, label: string, hint?: string) => (
    <Field label={label} hint={hint}>
      {(control) => (
        <textarea
          {...control}
          class="mono"
          spellcheck={false}
          value={typed[list].join("\n")}
          onInput={(event) => onChange({ ...typed, [list]: event.currentTarget.value.split("\n") })}
        />
      )}
    </Field>
  );

  return (
    <fieldset class="scope-picker">
      <legend>{t.fields.scope}</legend>
      <div class="scope-now">
        <div class="chips">
          {globs.scope.length === 0 ? t.facts.everywhere : chips("scope")}
          {globs.except.length > 0 && <span class="muted">{t.facts.except}</span>}
          {chips("except")}
        </div>
        <div role="status">
          {error !== undefined && <p class="scope-warning">{explain(error)}</p>}
          {preview && preview.total > 0 && <strong>{t.scope.covers(preview.files, preview.total)}</strong>}
          {preview?.unmatched[0] && <p class="scope-warning">{t.scope.unmatched(preview.unmatched)}</p>}
        </div>
        {!hasNoFiles && (
          <ul class="scope-sample">
            {preview?.sample.map((path) => (
              <li key={path} class="path" title={path}>
                <bdi>{path}</bdi>
              </li>
            ))}
          </ul>
        )}
      </div>
      {!hasNoFiles && <GroupSearch input={search} {...globs} onChange={onChange} />}
      <details open={hasNoFiles}>
        <summary>{t.scope.asText}</summary>
        <div class="form">
          {textArea("scope", t.scope.globs, t.facts.scopeHint)}
          {textArea("except", t.fields.except)}
        </div>
      </details>
    </fieldset>
  );
}

function GroupSearch({ scope, except, input, onChange }: Props & { input: { current: HTMLInputElement | null } }) {
  const { client } = useClient();
  const [typed, setTyped] = useState("");
  const query = usePaused(typed);
  const { data, pending } = useLoad(() => api.fileGroups({ client, query }), [client, query]);
  const without = (list: string[], globs: string[]) => list.filter((glob) => !globs.includes(glob));

  return (
    <div class="group-search">
      <div class="search-box">
        <Icon name="search" />
        <input
          ref={input}
          type="search"
          aria-label={t.scope.search}
          placeholder={t.scope.search}
          maxLength={200}
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => {
            // Enter would save the form, with a scope that was only being looked for.
            if (event.key !== "Enter") return;
            event.preventDefault();
            event.currentTarget.closest(".group-search")?.querySelector("button")?.focus();
          }}
        />
      </div>
      <div aria-busy={pending || typed !== query}>
        {data?.groups.length === 0 && <small>{t.filters.noMatch}</small>}
        <GroupList
          groups={data?.groups ?? []}
          onPick={({ globs }) => onChange({ scope: globs, except: [] })}
          aside={(group) => (
            <>
              <Button
                look="quiet"
                icon="plus"
                label={t.scope.add(nameGroup(group))}
                onClick={() =>
                  onChange({ scope: unique([...scope, ...group.globs]), except: without(except, group.globs) })
                }
              />
              <Button
                look="quiet"
                icon="minus"
                label={t.scope.leaveOut(nameGroup(group))}
                onClick={() => onChange({ scope, except: unique([...except, ...group.globs]) })}
              />
            </>
          )}
        />
      </div>
      <small>{t.scope.pickHint}</small>
    </div>
  );
}
