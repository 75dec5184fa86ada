CREATE TABLE shipments (
  id uuid PRIMARY KEY,
  created_at timestamptz NOT NULL
);
