import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { explain, hasCode } from "../api/failure.js";
import type { Load } from "../state/use-load.js";
import { t } from "../texts.js";
import { Button } from "./button.js";
import { Icon, type IconName } from "./icon.js";

interface EmptyProps {
  icon: IconName;
  title: string;
  text?: string;
  /** What to do next. */
  children?: ComponentChildren;
}

export function Empty({ icon, title, text, children }: EmptyProps) {
  return (
    <div class="empty">
      <span class={`empty-icon ${icon}`}>
        <Icon name={icon} />
      </span>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children && <div class="empty-next">{children}</div>}
    </div>
  );
}

export function Banner({ tone, children }: { tone: "bad" | "warning" | "info"; children: ComponentChildren }) {
  const banner = useRef<HTMLDivElement>(null);
  // An error at the far end of a long form would go unseen.
  useLayoutEffect(() => void (tone === "bad" && banner.current?.scrollIntoView({ block: "center" })), []);
  return (
    <div ref={banner} class={`banner ${tone}`} role={tone === "bad" ? "alert" : undefined}>
      {tone !== "info" && <Icon name="warning" />}
      <div>{children}</div>
    </div>
  );
}

export function Loading() {
  return (
    <div class="loading" role="status" aria-label={t.common.loading}>
      <span />
      <span />
      <span />
    </div>
  );
}

export function LoadFailure({ error, onRetry }: { error: unknown; onRetry(): void }) {
  if (hasCode(error, "not_found")) return <Empty icon="search" title={t.nav.nothingHere} text={explain(error)} />;
  return (
    <div role="alert">
      <Empty icon="warning" title={t.common.loadFailed} text={explain(error)}>
        <Button onClick={onRetry}>{t.common.retry}</Button>
      </Empty>
    </div>
  );
}

export function Loaded<T>({ load, children }: { load: Load<T>; children(data: T): ComponentChildren }) {
  if (load.data !== undefined) return <>{children(load.data)}</>;
  return load.pending ? <Loading /> : <LoadFailure error={load.error} onRetry={load.reload} />;
}
