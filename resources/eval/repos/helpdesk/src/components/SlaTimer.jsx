export function SlaTimer({ minutes }) {
  return (
    <span className="sla-timer">{minutes} min</span>
  );
}
