export function Figures({ figures }: { figures: [figure: string, label: string][] }) {
  return (
    <div class="figures panel" role="status">
      {figures.map(([figure, label]) => (
        <p key={label} class="figure">
          <strong>{figure}</strong> {label}
        </p>
      ))}
    </div>
  );
}
