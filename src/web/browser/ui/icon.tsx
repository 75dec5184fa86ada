const PATHS = {
  check: "M3 8.5l3.2 3.2L13 4.8",
  cross: "M4 4l8 8M12 4l-8 8",
  pen: "M2.5 13.5l.6-2.9 7.7-7.7a1.6 1.6 0 012.3 2.3l-7.7 7.7zM9.8 4l2.2 2.2",
  undo: "M5.5 3L2.5 6l3 3M2.5 6h7a3.5 3.5 0 010 7H7",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  folder:
    "M1.8 4.3a1.3 1.3 0 011.3-1.3h3l1.6 1.8h5.2a1.3 1.3 0 011.3 1.3v5.6a1.3 1.3 0 01-1.3 1.3H3.1a1.3 1.3 0 01-1.3-1.3z",
  up: "M4 10l4-4 4 4",
  down: "M4 6l4 4 4-4",
  search: "M7 12A5 5 0 107 2a5 5 0 000 10zM10.7 10.7L14 14",
  file: "M9 1.8H4.5A1.5 1.5 0 003 3.3v9.4a1.5 1.5 0 001.5 1.5h7a1.5 1.5 0 001.5-1.5V5.8zM9 1.8v4h4",
  upload: "M8 10.5v-8M5 5.5l3-3 3 3M2.5 10.5V12A1.5 1.5 0 004 13.5h8a1.5 1.5 0 001.5-1.5v-1.5",
  copy: "M6 5.5h7.5V14H6zM10.5 5.5V2H3v8.5h3",
  warning: "M8 2.2l6.3 11.3H1.7zM8 6.5v3.2M8 11.6v.1",
  outside: "M9.5 2.5h4v4M13.5 2.5l-6 6M11.5 9.5v4h-9v-9h4",
  bin: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9",
  chart: "M3 13.5v-5M8 13.5v-11M13 13.5v-8",
  key: "M5 14a3 3 0 100-6 3 3 0 000 6zM7.2 8.8L13.5 2.5M11 5l2 2",
  keyboard: "M1.5 4h13v8.5h-13zM4.3 6.8h.1M8 6.8h.1M11.6 6.8h.1M5.5 9.8h5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
