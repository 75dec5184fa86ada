import { formatNumber } from "../format.js";
import { Panel } from "../ui/page.js";

interface Props {
  title: string;
  lead?: string;
  /** Largest first. */
  rows: { name: string; count: number; href?: string }[];
  whenEmpty?: string;
}

const SHOWN = 10;

export function Ranking({ title, lead, rows, whenEmpty }: Props) {
  const largest = rows[0]?.count ?? 1;
  return (
    <Panel title={title} lead={lead}>
      {rows.length === 0 && <p class="panel-body muted">{whenEmpty}</p>}
      <ol class="ranking">
        {rows.slice(0, SHOWN).map(({ name, count, href }) => (
          <li key={href ?? name}>
            <span class="ranking-bar" style={{ width: `${(count / largest) * 100}%` }} />
            {href ? <a href={href}>{name}</a> : <span>{name}</span>}
            <strong>{formatNumber(count)}</strong>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
