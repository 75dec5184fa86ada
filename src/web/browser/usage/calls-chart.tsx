import { formatDay, formatNumber } from "../format.js";
import { t } from "../texts.js";

const DAY_LABELS = 5;

/** An even, round number at or above the largest count, so that the middle line is a whole one too. */
function roundUpScale(largest: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(largest, 1)));
  return ([2, 4, 6, 8, 10].find((step) => step * unit >= largest) ?? 10) * unit;
}

export function CallsChart({ days }: { days: { day: string; count: number }[] }) {
  const ceiling = roundUpScale(Math.max(...days.map(({ count }) => count)));
  const every = Math.ceil(days.length / DAY_LABELS);
  return (
    <div class="chart">
      <div class="chart-scale" aria-hidden="true">
        {[ceiling, ceiling / 2, 0].map((value) => (
          <span key={value}>{formatNumber(value)}</span>
        ))}
      </div>
      <ol class="chart-bars" aria-label={t.usage.byDay}>
        {days.map(({ day, count }, index) => (
          <li
            key={day}
            data-day={(days.length - 1 - index) % every === Math.floor(every / 2) ? formatDay(day) : undefined}
          >
            <span class="bar" style={{ height: `${(count / ceiling) * 100}%` }} />
            <span class="chart-tip">{t.usage.onDay(formatDay(day), count)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
