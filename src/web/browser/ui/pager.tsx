import { useLayoutEffect } from "preact/hooks";
import { t } from "../texts.js";
import { Button } from "./button.js";

interface Props {
  page: number;
  size: number;
  total: number;
  onPage(page: number, how?: { replace: boolean }): void;
}

export const parsePage = (field: string | undefined) => Math.max(1, Math.floor(Number(field)) || 1);

export function Pager({ page, size, total, onPage }: Props) {
  const last = Math.max(1, Math.ceil(total / size));
  useLayoutEffect(() => void (page > last && onPage(last, { replace: true })), [page, last]);
  if (total <= size && page === 1) return null;
  return (
    <div class="pager">
      <span>{t.common.range(Math.min(total, (page - 1) * size + 1), Math.min(total, page * size), total)}</span>
      <Button disabled={page === 1} onClick={() => onPage(page - 1)}>
        {t.common.previous}
      </Button>
      <Button disabled={page * size >= total} onClick={() => onPage(page + 1)}>
        {t.common.next}
      </Button>
    </div>
  );
}
